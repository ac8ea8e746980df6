"""Lists as people type them: one a line, `word - clue`, `Category: a, b`, or just `a, b, c`."""

import re
from collections.abc import Iterator

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers.entries import BULLET
from hangman_tui.library.readers.sheet import (
    Document,
    Row,
    Sheet,
    check_cells,
    check_count,
    limited,
)
from hangman_tui.remarks import About, Remark

# Only a dash between spaces separates: "well-known" is one word.
DASH = re.compile(r"\s(?:--?|[–—=]|->|=>|→)(?:\s|$)|\t")
_COLON = re.compile(r":(?:\s|$)")
_COMMA = re.compile(r"[,;](?![^()]{0,40}\))")
COMMENT = ("#", "//")
_SAMPLE = 200
_WORDS_IN_AN_ITEM = 3


def _items(text: str) -> list[str]:
    check_count(text.count(",") + text.count(";") - 1)
    return [item for item in _COMMA.split(text) if item.strip()]


def _is_series(text: str) -> bool:
    """Not a title or a clue that happens to have a comma."""
    items = _items(text)
    long = sum(len(item.split()) > _WORDS_IN_AN_ITEM for item in items)
    return len(items) > 1 and long <= len(items) // 5


def read(text: str, *, whole_lines: bool) -> Document:
    check_cells(text.count(",") + text.count(";"))
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith(COMMENT)]
    if whole_lines:
        return Document([Sheet([(number, [line], "") for number, line in lines], ())])
    # A sign separates only if it does so on many lines, as titles have commas and colons too.
    sample = [BULLET.sub("", line[:2000]) for _number, line in lines[:_SAMPLE]]
    sample = [line for line in sample if not line.endswith(":")]
    undashed = [line for line in sample if not DASH.search(line)]
    after_colons = [parts[1] for line in undashed if len(parts := _COLON.split(line, 1)) > 1]
    colons = len(after_colons) * 2 >= len(sample) > 0
    categories = colons and sum(map(_is_series, after_colons)) * 2 >= len(after_colons)
    series = not colons and sum(map(_is_series, undashed)) * 2 >= len(sample) > 0

    def rows() -> Iterator[Row]:
        category = ""
        for number, line in lines:
            if line.isalpha():
                yield number, [line], category
                continue
            if not line[0].isalpha():
                line = BULLET.sub("", line)
            if line.endswith(":"):
                category = printable(line[:-1])
            elif len(parts := DASH.split(line, 1)) > 1:
                yield number, parts, category
            elif colons and len(parts := _COLON.split(line, 1)) > 1:
                if categories:
                    category = printable(parts[0])
                    yield from ((number, [item], category) for item in _items(parts[1]))
                else:
                    yield number, parts, category
            else:
                items = _items(line) if series or categories else [line]
                yield from ((number, [item], category) for item in items)

    assumed = [Remark(About.ASSUMED_COMMAS)] if series and len(sample) > 1 else []
    return Document([Sheet(limited(rows()), words_first=True)], assumed=assumed)
