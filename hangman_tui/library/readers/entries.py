"""From the cells of a table to entries that can be played."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.game import MIN_LETTERS
from hangman_tui.library.cleaning import MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH, printable
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import Language, get_language
from hangman_tui.library.readers.notation import as_written, headword
from hangman_tui.library.readers.sheet import Ledger, Row, Skipped, Table
from hangman_tui.notices import Notice, Topic

# These may be part of a word, as in "24-hour", unless nearly every entry has one.
_LOOSE_BULLET = re.compile(r"^(?:\d{1,6}(?:\s*[-–:]\s*|\s+)|[a-z][.)]\s+|[-–*])(?=[^\W\d])")
# A code page writes ? for a letter that it lacks, as cp1250 does for ș.
_LOST_LETTER = re.compile(r"\?[^\W\d_]")

_TOO_SHORT = Notice(Topic.TOO_SHORT)
_TOO_LONG = Notice(Topic.TOO_LONG, limit=MAX_ENTRY_LENGTH)
_GARBLED = Notice(Topic.GARBLED)
_LOST = Notice(Topic.LOST_LETTER)
_NO_WORD = Notice(Topic.NO_WORD)


class Candidates(NamedTuple):
    """By column, because a long list is cleaned much faster a column at a time."""

    rows: list[Row]
    texts: list[str]
    written: list[str]
    clues: list[str]
    examples: list[str]
    categories: list[str]


def usual(sign: re.Pattern[str], cells: Sequence[str]) -> bool:
    """Whether nearly every cell has the sign."""
    sample = [cell.strip()[:200] for cell in cells[:100]]
    return len(sample) > 1 and sum(bool(sign.search(cell)) for cell in sample) >= 0.8 * len(sample)


def _cleaned(cells: list[str], most: int) -> list[str]:
    if not any(cells):
        return cells
    if max(map(len, cells)) <= most:
        cells = list(map(str.strip, cells))
        joined = "|".join(cells)
        if joined.isprintable() and "  " not in joined and unicodedata.is_normalized("NFC", joined):
            return cells
    # Many rows may share one long cell, which must not be copied for each of them.
    clean = {c: unicodedata.normalize("NFC", printable(c[: 2 * most]))[:most] for c in set(cells)}
    return [clean[cell] for cell in cells]


def _column(rows: list[Row], place: int | None) -> list[str]:
    if place is None:
        return [""] * len(rows)
    return [cells[place] if place < len(cells) else "" for _place, cells, _category in rows]


def _filled_down(above: str, cell: str) -> str:
    return cell or above


def candidates(tables: Sequence[Table]) -> Candidates:
    found = Candidates([], [], [], [], [], [])
    for rows, columns in tables:
        words = _cleaned(_column(rows, columns.word), MAX_CLUE_LENGTH)
        if usual(_LOOSE_BULLET, words):
            words = [_LOOSE_BULLET.sub("", word) for word in words]
        plain = "".join(words).isalpha()
        words = words if plain else [word if word.isalpha() else as_written(word) for word in words]
        stated = _column(rows, columns.category)
        # A category may be written once, beside the first word of its group.
        if columns.category is not None and stated.count("") * 2 >= len(stated):
            stated = list(accumulate(stated, _filled_down))
        categories = [name or row[2] for name, row in zip(stated, rows, strict=True)]
        found.rows.extend(rows)
        found.texts.extend(
            words if plain else [word if word.isalpha() else headword(word) for word in words]
        )
        found.written.extend(words)
        found.clues.extend(_cleaned(_column(rows, columns.clue), MAX_CLUE_LENGTH))
        found.examples.extend(_cleaned(_column(rows, columns.example), MAX_CLUE_LENGTH))
        found.categories.extend(_cleaned(categories, MAX_ENTRY_LENGTH))
    return found


def _repaired(texts: list[str], language: Language) -> list[str]:
    """Clues in another language keep their spelling: a Turkish ş is no Romanian slip."""
    if not language.alphabet.repairs:
        return texts
    joined = "\n".join(texts)
    repaired = language.alphabet.normalise(joined)
    if repaired == joined:
        return texts
    native = all(language.writes(c) for c in set(repaired) if is_letter(c) and not c.isascii())
    return repaired.split("\n") if native else texts


def playable(
    found: Candidates, code: str, line_of: Callable[[int], int], ledger: Ledger
) -> tuple[list[Entry], list[int]]:
    """The entries, and the place of each in its file. The other rows go to the ledger."""
    language = get_language(code)
    joined = language.alphabet.normalise("\n".join(found.texts))
    characters = set(joined)
    lowered = joined.translate({ord(char): language.alphabet.small(char) for char in characters})
    letters = "a" + "".join(filter(is_letter, characters))
    has_enough_letters = re.compile(f"(?:[^{letters}]*[{letters}]){{{MIN_LETTERS}}}").match
    # Once a file has lost a letter, a ? at the end of a word is one too.
    lossy = "?" in characters and _LOST_LETTER.search(joined)
    texts, smalls = joined.split("\n"), lowered.split("\n")
    nothing = [""] * len(texts)
    pairs = zip(found.written, found.texts, strict=True)
    notes = ["" if written == text else written for written, text in pairs]
    clues, examples, notes = (_repaired(x, language) for x in (found.clues, found.examples, notes))
    listed = list(map(Entry, texts, clues, nothing, found.categories, examples, notes))
    if (
        not (lossy or "\ufffd" in characters)
        and len(set(smalls)) == len(smalls)
        and max(map(len, texts)) <= MAX_ENTRY_LENGTH
        and all(map(has_enough_letters, texts))
    ):
        # The usual case, in which no row need be looked at by itself.
        return listed, [row[0] for row in found.rows]
    entries, first_places = [], dict[str, int]()
    for row, entry, small in zip(found.rows, listed, smalls, strict=False):
        text = entry.text
        if lossy and "?" in text and (" " not in text or _LOST_LETTER.search(text)):
            reason = _LOST
        elif not has_enough_letters(text):
            reason = _TOO_SHORT if text else _NO_WORD
        elif len(text) > MAX_ENTRY_LENGTH:
            reason = _TOO_LONG
        elif "\ufffd" in text:
            reason = _GARBLED
        elif small in first_places:
            reason = Notice(Topic.DUPLICATE, line=line_of(first_places[small]))
        else:
            first_places[small] = row[0]
            entries.append(entry)
            continue
        ledger.skipped.append(
            Skipped(line_of(row[0]), text[:MAX_ENTRY_LENGTH] or shown(row), reason)
        )
    return entries, list(first_places.values())


def shown(row: Row) -> str:
    """The start of a row, for a message."""
    return printable(" ".join(cell[:MAX_ENTRY_LENGTH] for cell in row[1]))[:MAX_ENTRY_LENGTH]
