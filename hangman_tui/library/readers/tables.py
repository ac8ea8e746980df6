"""Finds the tables of a sheet: one, unless it has several lists side by side."""

import re
from collections.abc import Sequence

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.columns import find_columns
from hangman_tui.library.readers.entries import usual
from hangman_tui.library.readers.header import split_header
from hangman_tui.library.readers.notation import DASH
from hangman_tui.library.readers.sheet import (
    ALL,
    MAX_COLUMNS,
    NONE,
    Choices,
    Columns,
    Ledger,
    Row,
    Sheet,
    Table,
)
from hangman_tui.notices import Topic

# As in "cat- a pet".
_LOOSE_DASH = re.compile(rf"{DASH.pattern}|(?<=[^\W\d])(?:[-–]\s|\s[-–]|—)")
# Not a year, and not an abbreviation such as "(adj.)".
_BRACKETED = re.compile(r"(?<=\S)\s*\((?!\d+\)|\w{1,4}\.\)|\w\))(.+)\)\s*$")


def with_clues_split_off(sheet: Sheet, choices: Choices, ledger: Ledger) -> Sheet:
    """If nearly all of one column is `word - clue` or `word (meaning)`, it is made two."""
    sample = [row[1] for row in sheet.rows[:100] if row[1]]
    # The words' column is the first, or the second after a column of numbers.
    at = int(all(len(cells) > 1 and cells[0].strip(" .)").isdecimal() for cells in sample))
    if choices.separator == NONE or sum(any(cells[at + 1 :]) for cells in sample) * 5 > len(sample):
        return sheet
    firsts = [cells[at] for cells in sample]
    if usual(_BRACKETED, firsts) and not usual(DASH, firsts):
        ledger.assume(Topic.ASSUMED_BRACKETS)
        sign = _BRACKETED
    elif usual(_LOOSE_DASH, firsts):
        sign = _LOOSE_DASH
    else:
        return sheet
    rows: list[Row] = []
    for place, cells, name in sheet.rows:
        alone = len(cells) > at and not any(cells[at + 1 :])
        rows.append(
            (place, [*cells[:at], *sign.split(cells[at][:600], 1)[:2]] if alone else cells, name)
        )
    header = [*sheet.header, "clue"] if sheet.header and len(sheet.header) == 1 else sheet.header
    return sheet._replace(rows=rows, header=header, words_first=True)


def _slice(rows: list[Row], start: int, end: int | None, category: str) -> list[Row]:
    parts = ((place, cells[start:end], category or name) for place, cells, name in rows)
    return [row for row in parts if any(map(str.strip, row[1]))]


def _topics(header: Sequence[str], rows: list[Row]) -> list[Table]:
    """Every column holds words, and its heading is their category."""
    width = max((len(row[1]) for row in rows), default=0)
    columns: list[list[Row]] = [[] for _ in range(width)]
    for place, cells, category in rows:
        for number, cell in enumerate(cells):
            if cell.strip():
                topic = header[number] if number < len(header) else ""
                columns[number].append((place, [cell], topic or category))
    return [Table([row for column in columns for row in column], Columns([ALL], 0))]


def find_tables(
    sheet: Sheet, choices: Choices, ledger: Ledger
) -> tuple[Sequence[str], list[Table]]:
    """The sheet's header, and its tables."""
    if choices.column and choices.column.lower() == ALL:
        header, rows = split_header(sheet, choices.header or "yes", ledger)
        if not choices.header and sheet.header is None:
            ledger.assume(
                Topic.ASSUMED_TOPICS, text=printable(" ".join(x[:80] for x in header))[:200]
            )
        return header, _topics(header, rows)
    header, rows = split_header(sheet, choices.header, ledger)
    guessed = sheet.header is None and not (choices.header or choices.column or sheet.words_first)
    if guessed and not header and rows and any(rows[0][1][1:]):
        ledger.assume(Topic.ASSUMED_NO_HEADER, line=rows[0][0])
    names = [printable(name[:200]) for name in header[:MAX_COLUMNS]]
    heads = [place for place, name in enumerate(names) if name]
    by_section = all(headings.is_section(names[place]) for place in heads)
    starts = [n for n in heads if by_section or names[n].casefold() == names[heads[0]].casefold()]
    # Equal headings next to each other are columns of one list.
    if choices.column or len(starts) < 2 or (not by_section and starts[1] == starts[0] + 1):
        return header, [Table(rows, find_columns(sheet, header, rows, choices, ledger))]
    tables = []
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        topic = names[max(start, starts[0])] if by_section else ""
        part = _slice(rows, start, end, topic)
        part_header = () if by_section else header[start:end]
        tables.append(Table(part, find_columns(sheet, part_header, part, choices, ledger)))
    return header, tables
