"""What every reader takes and gives."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from hangman_tui.notices import (
    ListError,
    Notice,
    Topic,
)

MAX_ENTRIES = 500_000
MAX_CELLS = 5_000_000
MAX_DEPTH = 32
_ROOM_FOR_HEADINGS = 10
WORD_AND_CLUE = ("word", "clue")

# The row's place in the file, its cells, and the category that the file's structure gives it.
Row = tuple[int, Sequence[str], str]


class Choices(NamedTuple):
    """What the player has settled. The rest is found out."""

    language: str | None = None
    encoding: str | None = None
    separator: str | None = None
    column: str | None = None
    clue_column: str | None = None


class Sheet(NamedTuple):
    rows: list[Row]
    # None if a header may be among the rows; empty if the format has none.
    header: Sequence[str] | None = None
    # Whether the format itself puts the word before its clue.
    words_first: bool = False


class Document(NamedTuple):
    sheets: list[Sheet]
    language: str | None = None
    assumed: Sequence[Notice] = ()
    # A row's place is its line, unless the reader finds lines only when asked.
    line_of: Callable[[int], int] = int


class Columns(NamedTuple):
    names: list[str]
    word: int
    clue: int | None
    category: int | None
    # As the heading above the words names it.
    language: str | None


class Table(NamedTuple):
    """A sheet that is understood."""

    rows: list[Row]
    columns: Columns
    assumed: list[Notice]


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise ListError(Topic.TOO_MANY_ENTRIES, limit=MAX_ENTRIES)


def check_rows(rows: int) -> None:
    check_count(rows - _ROOM_FOR_HEADINGS)


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise ListError(Topic.TOO_MANY_CELLS, limit=MAX_CELLS)


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ListError(Topic.TOO_DEEP, limit=MAX_DEPTH)


def limited(rows: Iterable[Row]) -> list[Row]:
    """Stops reading soon after the limit."""
    taken = list(islice(rows, MAX_ENTRIES + _ROOM_FOR_HEADINGS + 1))
    check_rows(len(taken))
    return taken
