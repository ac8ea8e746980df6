"""From the cells of a table to entries that can be played."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.game import MIN_LETTERS
from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import Language, get_language
from hangman_tui.library.readers.sheet import Table
from hangman_tui.remarks import About, Remark

MAX_CLUE_LENGTH = 300
# "101 Dalmatians" keeps its number, and "3.14" is none.
BULLET = re.compile(r"^(?:\(?\d{1,6}(?:[.)](?!\d)| [-–])\s*|[-–*+]\s+|[•·▪◦‣●]\s*)(?=\S)")
_NOTE = re.compile(r"\s?\([^()]*\)")
_MARKUP = re.compile(r"</?(?:b|i|u|em|strong|span|div|p|br)\b[^<>]*>|\*\*")
_QUOTED = re.compile(r'=?["“„«](.*)["”“»]')

_TOO_SHORT = Remark(About.TOO_SHORT)
_TOO_LONG = Remark(About.TOO_LONG, limit=MAX_ENTRY_LENGTH)
_GARBLED = Remark(About.GARBLED)

Candidate = tuple[int, Entry]


class Skipped(NamedTuple):
    line: int
    text: str
    reason: Remark


def bare(text: str) -> str:
    """Without numbering, quotes, bold marks and notes in round brackets."""
    if text.isalpha():
        return text
    text = BULLET.sub("", _MARKUP.sub("", text.replace("&nbsp;", " ")).strip())
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1]
    # An underscore would look like a hidden letter.
    return " ".join(_NOTE.sub("", text).replace("_", " ").split()).rstrip(",;") or text


def _column(table: Table, place: int | None) -> list[str]:
    if place is None:
        return [""] * len(table.rows)
    cells = (row[1][place] if place < len(row[1]) else "" for row in table.rows)
    return [unicodedata.normalize("NFC", printable(c[: 2 * MAX_CLUE_LENGTH])) for c in cells]


def candidates(tables: Sequence[Table]) -> list[Candidate]:
    found: list[Candidate] = []
    for table in tables:
        columns = table.columns
        texts, clues = _column(table, columns.word), _column(table, columns.clue)
        cells = zip(table.rows, texts, clues, _column(table, columns.category), strict=True)
        found += [
            (row[0], Entry(bare(text), clue[:MAX_CLUE_LENGTH], "", category or row[2]))
            for row, text, clue, category in cells
            if text or clue
        ]
    return found


def _repaired(texts: list[str], language: Language) -> list[str]:
    return language.alphabet.normalise("\n".join(texts)).split("\n")


def playable(
    found: list[Candidate], code: str, line_of: Callable[[int], int]
) -> tuple[list[Entry], list[Skipped]]:
    """Works on whole columns at once where it can, because a list may be very long."""
    language = get_language(code)
    texts = _repaired([entry.text for _place, entry in found], language)
    clues = [entry.clue for _place, entry in found]
    # Clues in another language keep their spelling: a Turkish ş is no Romanian slip.
    repaired = _repaired(clues, language)
    if all(language.writes(c) for c in set("".join(repaired)) if is_letter(c) and not c.isascii()):
        clues = repaired
    joined = "\n".join(texts)
    characters = set(joined) - {"\n"}
    smalls = joined.translate({ord(c): language.alphabet.small(c) for c in characters}).split("\n")
    letters = joined.translate({ord(c): None for c in characters if not is_letter(c)}).split("\n")

    entries, skipped, first_places = [], [], dict[str, int]()
    for (place, entry), text, clue, small, only_letters in zip(
        found, texts, clues, smalls, letters, strict=False
    ):
        if len(only_letters) < MIN_LETTERS:
            reason = _TOO_SHORT
        elif len(text) > MAX_ENTRY_LENGTH:
            reason = _TOO_LONG
        elif "\ufffd" in text:
            reason = _GARBLED
        elif small in first_places:
            reason = Remark(About.DUPLICATE, line=line_of(first_places[small]))
        else:
            first_places[small] = place
            same = text == entry.text and clue == entry.clue
            entries.append(entry if same else entry._replace(text=text, clue=clue))
            continue
        skipped.append(Skipped(line_of(place), text[:MAX_ENTRY_LENGTH], reason))
    return entries, skipped
