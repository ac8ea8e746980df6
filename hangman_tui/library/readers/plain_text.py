"""Lists as people type them: one a line, `word - clue`, `Category: a, b`, or just `a, b, c`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hangman_tui.library.readers import headings
from hangman_tui.library.readers.header import take_heading
from hangman_tui.library.readers.notation import BULLET, DASH
from hangman_tui.library.readers.sheet import (
    NONE,
    Document,
    Ledger,
    Row,
    Sheet,
    Use,
    check_count,
    limited,
)
from hangman_tui.notices import Topic

COMMENT = ("#", "//")
_COLON = re.compile(r":(?![\d/])")
_COMMA = re.compile(r"[,;](?![^()]{0,40}\))")
# On a worksheet: "Name: ______".
_FORM_LINE = re.compile(r"[^:]{1,20}: *_{3}")
_SAMPLE = 200
_WORDS_IN_AN_ITEM = 3

Line = tuple[int, str]


class _Style(NamedTuple):
    """A sign separates only if it does so on most lines, as titles have commas and colons too."""

    colons: bool
    categories: bool
    series: bool


def _items(text: str) -> list[str]:
    check_count(text.count(",") + text.count(";") - 1)
    return [item for item in _COMMA.split(text) if item.strip()]


def _is_series(text: str) -> bool:
    """Not a title or a clue that happens to have a comma."""
    items = _items(text)
    long = sum(len(item.split()) > _WORDS_IN_AN_ITEM for item in items)
    return len(items) > 1 and long <= len(items) // 5


def _style(lines: list[Line]) -> _Style:
    sample = [BULLET.sub("", line[:2000]) for _number, line in lines[:_SAMPLE] if line[-1] != ":"]
    undashed = [line for line in sample if not DASH.search(line)]
    after = [parts[1] for line in undashed if len(parts := _COLON.split(line, 1)) > 1]
    colons = len(after) * 2 > len(sample)
    lists = [text for text in after if _is_series(text)]
    brief = all(text in lists or len(text.split()) == 1 for text in after)
    categories = colons and bool(lists) and (brief or len(lists) * 2 >= len(after))
    series = not colons and sum(map(_is_series, undashed)) * 2 >= len(sample) > 0
    return _Style(colons, categories, series)


def _has_title(lines: list[Line]) -> bool:
    """Whether the first line is one such as "Unit 3 - Animals", or stands above a numbered list."""
    if len(lines) < 3 or lines[0][1].endswith(":"):
        return False
    first, *rest = (bool(BULLET.match(line)) for _number, line in lines[:_SAMPLE])
    named = bool(DASH.search(lines[0][1])) and headings.is_section(lines[0][1])
    return (all(rest) and not first) or (named and not headings.is_section(lines[1][1]))


def _category_lines(lines: list[Line]) -> set[int]:
    """Those such as "Pets:" that have entries under them."""
    ends = [line.endswith(":") for _number, line in lines] + [True]
    found = [n for n in range(len(lines)) if ends[n] and not ends[n + 1]]
    if len(found) == 1 and (n := found[0]) > 1:
        # One that stands in a run of lines just like it, with no gap above, is a slip.
        (above, before), (number, line), (_below, after) = lines[n - 1 : n + 2]
        if above == number - 1 and (before + line[:-1] + after).isalpha():
            return set()
    return {lines[n][0] for n in found}


def _rows(lines: list[Line], style: _Style, ledger: Ledger) -> Iterator[Row]:
    category, category_lines = "", _category_lines(lines)
    for number, whole in lines:
        line = whole if whole[0].isalpha() else BULLET.sub("", whole)
        if line.isalpha():
            yield number, [line], category
        elif number in category_lines:
            category = line[:-1]
            ledger.take(number, Use.CATEGORY)
        elif (line.endswith(":") and category_lines) or _FORM_LINE.match(line):
            take_heading((number, [line], ""), ledger)
        elif len(parts := DASH.split(line, 1)) > 1:
            yield number, parts, category
        elif style.colons and len(parts := _COLON.split(line, 1)) > 1:
            if style.categories and (items := _items(parts[1])):
                category = parts[0]
                yield from ((number, [item], category) for item in items)
            else:
                yield number, parts, category
        else:
            items = _items(line) if style.series or style.categories else []
            yield from ((number, [item], category) for item in items or [line])


def _lines(text: str, ledger: Ledger) -> list[Line]:
    lines = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(COMMENT):
            ledger.take(number, Use.COMMENT)
        elif line:
            lines.append((number, line))
    return lines


def whole_lines(text: str, ledger: Ledger) -> Document:
    rows: list[Row] = [(number, [line], "") for number, line in _lines(text, ledger)]
    return Document([Sheet(rows, ())], separator=NONE)


def read(text: str, header: str | None, ledger: Ledger) -> Document:
    lines = _lines(text, ledger)
    if not header and _has_title(lines):
        number, title = lines.pop(0)
        take_heading((number, [title], ""), ledger)
    style = _style(lines)
    if style.series and len(lines) > 1:
        ledger.assume(Topic.ASSUMED_COMMAS)
    if style.colons:
        ledger.assume(Topic.ASSUMED_CATEGORIES if style.categories else Topic.ASSUMED_CLUES)
    return Document([Sheet(limited(_rows(lines, style, ledger)), words_first=True)])
