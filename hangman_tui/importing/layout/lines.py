"""Splits typed lines, or the cells of a single column, into words, clues and categories."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from hangman_tui.importing import headings
from hangman_tui.importing.layout import pairs
from hangman_tui.importing.limits import check_count, limited
from hangman_tui.importing.notation import BULLET, DASH, SEPARATOR, usual
from hangman_tui.importing.sheet import NEWLINE, NONE, Choices, Ledger, Row, Sheet, Use
from hangman_tui.notices import Notice, Topic

# As in "cat- a pet", or a column that is lined up with dots or spaces.
_LOOSE_DASH = re.compile(rf"{DASH.pattern}|(?<=[^\W\d])(?:[-–]\s|\s[-–]|—)| ?[.…]{{4,}}| {{3,}}")
# Not a year, and not an abbreviation such as "(adj.)".
_BRACKETED = re.compile(r"(?<=\S)\s*\((?!\d+\)|\w{1,4}\.\)|\w\))(.+)\)\s*$")
_COLON = re.compile(r":(?![\d/])")
# A subtitle starts with a capital, and a meaning usually does not.
_BEFORE_A_MEANING = re.compile(r": +(?=\S)")
_COMMA = re.compile(r"[,;](?![^()]{0,40}\))")
# On a worksheet: "Name: ______".
_FORM_LINE = re.compile(r"[^:]{1,20}: *_{3}")
_SAMPLE = 200
_WORDS_IN_AN_ITEM = 3


class _Style(NamedTuple):
    """How the lines are split. A sign must do so on most of them, as titles have commas too."""

    colons: bool
    categories: bool
    series: bool


def _items(text: str) -> list[str]:
    check_count(text.count(",") + text.count(";") - 1)
    return [item for item in _COMMA.split(text) if item.strip()]


def _is_series(text: str) -> bool:
    """Whether a line is several words, and not a title or a clue that has a comma."""
    items = _items(text)
    long = sum(len(item.split()) > _WORDS_IN_AN_ITEM for item in items)
    return len(items) > 1 and long <= len(items) // 5


def _style(rows: list[Row]) -> _Style:
    sample = [BULLET.sub("", row[1][0][:2000]) for row in rows[:_SAMPLE]]
    undashed = [line for line in sample if not DASH.search(line)]
    after = [parts[1] for line in undashed if len(parts := _COLON.split(line, 1)) > 1]
    colons = len(after) * 2 > len(sample)
    lists = [text for text in after if _is_series(text)]
    brief = all(text in lists or len(text.split()) == 1 for text in after)
    categories = colons and bool(lists) and (brief or len(lists) * 2 >= len(after))
    series = not colons and sum(map(_is_series, undashed)) * 2 >= len(sample) > 0
    return _Style(colons, categories, series)


def _has_title(lines: list[str]) -> bool:
    """Whether the first line is one such as "Unit 3 - Animals", or differs from all the others."""
    if len(lines) < 3 or lines[0].endswith(":"):
        return False
    first, *rest = lines
    signs = (BULLET, DASH) if " " in first else (BULLET,)
    differs = any(all(map(sign.search, rest)) and not sign.search(first) for sign in signs)
    named = bool(DASH.search(first)) and headings.is_section(first)
    return differs or (named and not headings.is_section(rest[0]))


def lines_around_the_list(rows: list[Row]) -> list[Row]:
    """The phrases above and below a list whose lines each have a number or a meaning."""

    def is_listed(row: Row) -> bool:
        return bool(BULLET.match(row[1][0]) or SEPARATOR.search(row[1][0]))

    sample = rows[:_SAMPLE]
    if sum(map(is_listed, sample)) < max(0.6 * len(sample), 3):
        return []
    above, below = (takewhile(lambda row: not is_listed(row), x) for x in (rows, reversed(rows)))
    phrases = (row for row in (*above, *below) if " " in row[1][0] and row[1][0][0].isalpha())
    return [x for x in phrases if not (x[1][0].endswith(":") or headings.is_section(x[1][0]))]


def _in_categories(rows: list[Row], ledger: Ledger) -> list[Row]:
    """Give the lines under one such as "Pets:" that name as their category."""
    ends = [row[1][0].endswith(":") for row in rows] + [True]
    found = {n for n in range(len(rows)) if ends[n] and not ends[n + 1]}
    if len(found) == 1 and (n := min(found)) > 1:
        # One that stands in a run of lines just like it, with no gap above, is a slip.
        run = "".join(row[1][0] for row in rows[n - 1 : n + 2]).replace(":", "", 1)
        found = set() if rows[n - 1][0] == rows[n][0] - 1 and run.isalpha() else found
    elif len(found) > 2 and len(found) * 2 == len(rows):
        # Each has one line under it, which is then its meaning.
        found = set()
    kept, category = list[Row](), ""
    for n, (number, cells, _category) in enumerate(rows):
        if n in found:
            category = BULLET.sub("", cells[0])[:-1]
            ledger.take(number, Use.CATEGORY)
        elif (ends[n] and found) or _FORM_LINE.match(cells[0]):
            ledger.take_headings([rows[n]])
        else:
            kept.append((number, cells, category))
    return kept


def _split(rows: list[Row]) -> Iterator[Row]:
    style, named = _style(rows), ""
    for number, (whole,), section in rows:
        line = whole if whole[0].isalpha() else BULLET.sub("", whole)
        category = section or named
        if line.isalpha():
            yield number, [line], category
        elif len(parts := DASH.split(line, 1)) > 1:
            yield number, parts, category
        elif style.colons and len(parts := _COLON.split(line, 1)) > 1:
            if style.categories and (items := _items(parts[1])):
                named = parts[0]
                yield from ((number, [item], named) for item in items)
            else:
                yield number, parts, category
        elif len(parts := _BEFORE_A_MEANING.split(line, 1)) > 1 and parts[1][0].islower():
            yield number, parts, category
        else:
            items = _items(line) if style.series or style.categories else []
            yield from ((number, [item], category) for item in items or [line])


def _words_place(sheet: Sheet) -> int:
    """The words' column: the first, or the second after a column of numbers."""
    sample = (row[1] for row in sheet.rows[:100] if row[1])
    return int(all(len(cells) > 1 and cells[0].strip(" .)").isdecimal() for cells in sample))


def is_one_column(sheet: Sheet) -> bool:
    at, sample = _words_place(sheet), sheet.rows[:100]
    return sum(any(row[1][at + 1 :]) for row in sample) * 5 <= len(sample)


def _with_clues_split_off(sheet: Sheet) -> Sheet:
    """Split a column in two if nearly all of it is `word - clue` or `word (meaning)`."""
    at = _words_place(sheet)
    firsts = [row[1][at] for row in sheet.rows[:100] if row[1]]
    if usual(_BRACKETED, firsts) and not usual(DASH, firsts):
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


def split_lines(sheet: Sheet, choices: Choices, ledger: Ledger) -> Sheet:
    """Split each line into cells. A sheet that has several columns stays as it is."""
    if not (sheet.rows and is_one_column(sheet)):
        return sheet
    if choices.separator == NONE:
        return sheet._replace(header=()) if sheet.is_typed else sheet
    rows = sheet.rows
    if sheet.is_typed:
        if choices.other_lines == "skip":
            around = {line: cells for line, cells, _category in lines_around_the_list(rows)}
            for line in sorted(around):
                ledger.skip(line, around[line], Notice(Topic.PROSE))
            rows = [row for row in rows if row[0] not in around]
        if not choices.header and _has_title([row[1][0] for row in rows[:_SAMPLE]]):
            ledger.take_headings(rows[:1])
            rows = rows[1:]
        rows = _in_categories(rows, ledger)
    if not choices.separator and sheet.header is None and pairs.are_set_apart(rows, ledger):
        choices = choices._replace(separator=NEWLINE)
    if choices.separator == NEWLINE:
        return Sheet(pairs.paired(rows, ledger), words_first=True, name=sheet.name)
    if sheet.is_typed:
        sheet = sheet._replace(rows=limited(_split(rows)))
    return _with_clues_split_off(sheet) if is_one_column(sheet) else sheet
