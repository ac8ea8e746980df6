"""From the cells of a table to entries that can be played."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.game import MIN_LETTERS
from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import Language, get_language
from hangman_tui.library.readers.sheet import Row, Table
from hangman_tui.notices import (
    Notice,
    Topic,
)

MAX_CLUE_LENGTH = 300
# "101 Dalmatians" keeps its number, and "3.14" is none.
BULLET = re.compile(r"^(?:\(?\d{1,6}(?:[.)](?!\d)| [-–])\s*|[-–*+]\s+|[•·▪◦‣●]\s*)(?=\S)")
# These may be part of a word, as in "24-hour", unless nearly every entry has one.
_LOOSE_BULLET = re.compile(r"^(?:\d{1,6}(?:\s*[-–:]\s*|\s+)|[a-z][.)]\s+|[-–*])(?=[^\W\d])")
# Only a dash between spaces separates: "well-known" is one word.
DASH = re.compile(r"\s(?:--?|[–—=]|->|=>|→)(?:\s|$)|\t")
# Likewise "cat- a pet".
_LOOSE_DASH = re.compile(rf"{DASH.pattern}|(?<=[^\W\d])(?:[-–]\s|\s[-–]|—)")
_NOTE = re.compile(r"\s?\([^()]*\)")
_MARKUP = re.compile(r"</?(?:b|i|u|em|strong|span|div|p|br)\b[^<>]*>|\*\*")
_QUOTED = re.compile(r'=?["“„«](.*)["”“»]')

_TOO_SHORT = Notice(Topic.TOO_SHORT)
_TOO_LONG = Notice(Topic.TOO_LONG, limit=MAX_ENTRY_LENGTH)
_GARBLED = Notice(Topic.GARBLED)


class Candidates(NamedTuple):
    """By column, because a long list is cleaned much faster a column at a time."""

    places: list[int]
    texts: list[str]
    clues: list[str]
    categories: list[str]


class Skipped(NamedTuple):
    line: int
    text: str
    reason: Notice


def bare(text: str) -> str:
    """Without numbering, quotes, bold marks and notes in round brackets."""
    text = BULLET.sub("", _MARKUP.sub("", text.replace("&nbsp;", " ")).strip())
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1]
    # An underscore would look like a hidden letter.
    return " ".join(_NOTE.sub("", text).replace("_", " ").split()).rstrip(",;") or text


def _cleaned(cells: list[str]) -> list[str]:
    cells = list(map(str.strip, cells))
    joined = "|".join(cells)
    if joined.isprintable() and "  " not in joined and unicodedata.is_normalized("NFC", joined):
        return cells
    return [unicodedata.normalize("NFC", printable(cell[: 2 * MAX_CLUE_LENGTH])) for cell in cells]


def _usual(sign: re.Pattern[str], cells: list[str]) -> bool:
    sample = [cell.strip()[:200] for cell in cells[:100]]
    return len(sample) > 1 and sum(bool(sign.search(cell)) for cell in sample) >= 0.8 * len(sample)


def _filled_down(above: str, cell: str) -> str:
    return cell or above


def candidates(tables: Sequence[Table], *, split_dashes: bool) -> Candidates:
    places: list[int] = []
    texts: list[str] = []
    clues: list[str] = []
    categories: list[str] = []
    for rows, columns, _assumed in tables:
        places += [row[0] for row in rows]
        words, hints = _column(rows, columns.word), _column(rows, columns.clue)
        if split_dashes and columns.clue is None and _usual(_LOOSE_DASH, words):
            pairs = [_LOOSE_DASH.split(word, 1) for word in words]
            words, hints = [pair[0] for pair in pairs], ["".join(pair[1:]) for pair in pairs]
        if _usual(_LOOSE_BULLET, words):
            words = [_LOOSE_BULLET.sub("", word.lstrip()) for word in words]
        texts += words
        clues += hints
        stated = _column(rows, columns.category)
        # A category may be written once, beside the first word of its group.
        if columns.category is not None and stated.count("") * 2 >= len(stated):
            stated = list(accumulate(stated, _filled_down))
        categories += [name or row[2] for name, row in zip(stated, rows, strict=True)]
    texts = [text if text.isalpha() else bare(text[:MAX_CLUE_LENGTH]) for text in _cleaned(texts)]
    clues = [clue[:MAX_CLUE_LENGTH] for clue in _cleaned(clues)]
    return Candidates(places, texts, clues, _cleaned(categories))


def _column(rows: list[Row], place: int | None) -> list[str]:
    if place is None:
        return [""] * len(rows)
    return [cells[place] if place < len(cells) else "" for _place, cells, _category in rows]


def _repaired_clues(clues: list[str], language: Language) -> list[str]:
    """Clues in another language keep their spelling: a Turkish ş is no Romanian slip."""
    joined = "\n".join(clues)
    repaired = language.alphabet.normalise(joined)
    if repaired == joined:
        return clues
    native = all(language.writes(c) for c in set(repaired) if is_letter(c) and not c.isascii())
    return repaired.split("\n") if native else clues


def playable(
    found: Candidates, code: str, line_of: Callable[[int], int]
) -> tuple[list[Entry], list[Skipped]]:
    language = get_language(code)
    joined = language.alphabet.normalise("\n".join(found.texts))
    characters = set(joined)
    smalls = joined.translate({ord(char): language.alphabet.small(char) for char in characters})
    letters = "a" + "".join(filter(is_letter, characters))
    has_enough_letters = re.compile(f"(?:[^{letters}]*[{letters}]){{{MIN_LETTERS}}}").match
    clues = _repaired_clues(found.clues, language)
    rows = zip(
        found.places, joined.split("\n"), smalls.split("\n"), clues, found.categories, strict=False
    )
    entries, skipped, first_places = [], [], dict[str, int]()
    for place, text, small, clue, category in rows:
        if not has_enough_letters(text):
            reason = _TOO_SHORT
        elif len(text) > MAX_ENTRY_LENGTH:
            reason = _TOO_LONG
        elif "\ufffd" in text:
            reason = _GARBLED
        elif small in first_places:
            reason = Notice(Topic.DUPLICATE, line=line_of(first_places[small]))
        else:
            first_places[small] = place
            entries.append(Entry(text, clue, "", category))
            continue
        if text or clue:
            skipped.append(Skipped(line_of(place), text[:MAX_ENTRY_LENGTH], reason))
    return entries, skipped
