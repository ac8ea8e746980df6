"""What every reader takes and gives."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple

from hangman_tui.notices import ListError, Notice, Topic

MAX_ENTRIES = 500_000
MAX_CELLS = 5_000_000
MAX_DEPTH = 32
MAX_COLUMNS = 60
_ROOM_FOR_HEADINGS = 10
WORD_AND_CLUE = ("word", "clue")
# The values of a choice that stand for no column or separator, and for every column.
NONE, ALL = "none", "all"

# The row's place in the file, its cells, and the category that the file's structure gives it.
Row = tuple[int, Sequence[str], str]


class Choices(NamedTuple):
    """What the player has settled. The rest is found out.

    Stored rounds hold these by position, so a new field goes at the end.
    """

    language: str | None = None
    encoding: str | None = None
    separator: str | None = None
    column: str | None = None
    clue_column: str | None = None
    example_column: str | None = None
    category_column: str | None = None
    # "yes" or "no".
    header: str | None = None

    @property
    def names_a_column(self) -> bool:
        columns = self.column, self.clue_column, self.example_column, self.category_column
        return any(column not in (None, NONE) for column in columns)

    def without_columns(self) -> "Choices":
        return self._replace(
            column=None, clue_column=None, example_column=None, category_column=None
        )

    def with_columns(self, columns: "Columns") -> "Choices":
        """These choices with every column settled."""
        places = columns.word, columns.clue, columns.example, columns.category
        word, clue, example, category = (NONE if at is None else f"#{at + 1}" for at in places)
        return self._replace(
            column=word, clue_column=clue, example_column=example, category_column=category
        )


class Use(StrEnum):
    """What a line was, if it is neither an entry nor skipped."""

    HEADER = auto()
    CATEGORY = auto()
    COMMENT = auto()
    CONTINUATION = auto()


class Skipped(NamedTuple):
    line: int
    text: str
    reason: Notice


class Ledger:
    """Each step of reading notes here what it guessed, and every line that it took out."""

    def __init__(self) -> None:
        self.assumed: list[Notice] = []
        self.skipped: list[Skipped] = []
        self.other_lines: list[tuple[int, Use]] = []
        self._stated: set[object] = set()

    def assume(self, topic: Topic, **values: object) -> None:
        """The same guess about several sheets is stated once."""
        if (key := (topic, *values.values())) not in self._stated:
            self._stated.add(key)
            self.assumed.append(Notice(topic, **values))

    def take(self, line: int, use: Use) -> None:
        self.other_lines.append((line, use))


class Sheet(NamedTuple):
    rows: list[Row]
    # None if a header may be among the rows; empty if the format has none.
    header: Sequence[str] | None = None
    # Whether the format itself puts the word before its clue.
    words_first: bool = False
    # Whether the format itself makes the first row a header.
    header_first: bool = False
    name: str = ""


class Document(NamedTuple):
    sheets: list[Sheet]
    language: str | None = None
    # What its lines were split at, if it is delimited text.
    separator: str | None = None
    # A row's place is its line, unless the reader finds lines only when asked.
    line_of: Callable[[int], int] = int


class Columns(NamedTuple):
    names: list[str]
    word: int
    clue: int | None = None
    example: int | None = None
    category: int | None = None
    # As the heading above the words names it.
    language: str | None = None

    def with_role(self, place: int, role: str) -> "Columns":
        """The column that had the role gets this one's. The role "ignored" only takes one away."""
        roles = {name: getattr(self, name) for name in ("word", "clue", "example", "category")}
        former = next((name for name, at in roles.items() if at == place), None)
        if former:
            roles[former] = roles.get(role)
        if role in roles:
            roles[role] = place
        if roles["word"] is None:
            # There must be words, so they move to a free column, or else stay.
            free = (n for n in range(len(self.names)) if n != place and n not in roles.values())
            word = next(free, roles["clue"] if roles["clue"] not in (None, place) else place)
            roles = {name: None if at == word else at for name, at in roles.items()}
            roles["word"] = word
        return self._replace(**roles)


class Table(NamedTuple):
    """Rows of entries, and what each of their columns holds."""

    rows: list[Row]
    columns: Columns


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
