"""What the steps of reading take and give."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.notices import Notice, Topic

# The values of a choice that stand for no column or separator, and for every column.
NONE, ALL = "none", "all"
# The column of a table that has several words in a row, each with its clue beside it.
PAIRS = "pairs"
# The separator of a list that has each meaning on the line under its word.
NEWLINE = "newline"
# What a column can hold, with the field of `Choices` that names such a column.
ROLES = {"word": "column"} | {x: f"{x}_column" for x in ("clue", "example", "category", "gender")}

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
    gender_column: str | None = None
    # "skip" or "keep": for the lines above and below a list that lack its numbers or its meanings.
    other_lines: str | None = None

    @property
    def names_a_column(self) -> bool:
        return any(getattr(self, field) not in (None, NONE) for field in ROLES.values())

    @property
    def wants_topics(self) -> bool:
        return (self.column or "").lower() == ALL

    @property
    def wants_pairs(self) -> bool:
        return (self.column or "").lower() == PAIRS

    @property
    def settles_layout(self) -> bool:
        return any(self._replace(language=None, encoding=None))

    def made(self) -> dict[str, str]:
        return {field: value for field, value in self._asdict().items() if value}

    def as_flags(self) -> list[str]:
        """The same choices as arguments of a command."""
        flags = {field: f"--{field.replace('_', '-')}" for field in self._fields}
        flags["language"] = "--lang"
        named = ((flags[x], value.replace("\t", "tab")) for x, value in self.made().items())
        # A value that starts with a dash would be taken for another flag.
        return [
            argument
            for flag, value in named
            for argument in ([f"{flag}={value}"] if value.startswith("-") else [flag, value])
        ]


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

    def merge(self, other: "Ledger") -> None:
        for notice in other.assumed:
            self.assume(notice.topic, **notice.values)
        self.skipped += other.skipped
        self.other_lines += other.other_lines

    def take_headings(self, rows: Iterable[Row], topic: Topic = Topic.ASSUMED_HEADING) -> None:
        for line, cells, _category in rows:
            self.take(line, Use.HEADER)
            self.assume(topic, line=line, text=_shown(cells))

    def skip(self, line: int, cells: Sequence[str], reason: Notice) -> None:
        self.skipped.append(Skipped(line, _shown(cells), reason))


def _shown(cells: Sequence[str]) -> str:
    """The start of a row, for a message."""
    return printable(" ".join(cell[:MAX_ENTRY_LENGTH] for cell in cells))[:MAX_ENTRY_LENGTH]


class Sheet(NamedTuple):
    rows: list[Row]
    # None if a header may be among the rows; empty if the format has none.
    header: Sequence[str] | None = None
    # Whether the format itself puts the word before its clue.
    words_first: bool = False
    # Whether the format itself makes the first row a header.
    header_first: bool = False
    name: str = ""
    # Whether each row is one whole line, as somebody typed it.
    is_typed: bool = False


class Document(NamedTuple):
    sheets: list[Sheet]
    language: str | None = None
    # What its lines were split at, if it is delimited text.
    separator: str | None = None
    # A row's place is its line, unless the reader finds lines only when asked.
    line_of: Callable[[int], int] = int
    encoding: str | None = None
    # The lines that the format marks as headings, with their texts. They are in no sheet.
    headings: Mapping[int, str] = {}
    # The language of its clues, if it states one.
    meanings: str = ""


class Columns(NamedTuple):
    names: list[str]
    word: int
    clue: int | None = None
    example: int | None = None
    category: int | None = None
    gender: int | None = None
    # As the heading above the words names it.
    language: str | None = None
    # Whether a heading, or the format, says that these are the words.
    is_named: bool = False


class Table(NamedTuple):
    """Rows of entries, and what each of their columns holds."""

    rows: list[Row]
    columns: Columns
    # Where it was found, and whether a row of that was its header.
    sheet: Sheet
    has_header: bool
    # How far to the right of the sheet's first table it stands.
    offset: int = 0


def with_role(columns: Columns, place: int, role: str) -> Columns:
    """The column that had the role gets this one's. The role "ignored" only takes one away."""
    roles = {name: getattr(columns, name) for name in ROLES}
    former = next((name for name, at in roles.items() if at == place), None)
    if former:
        roles[former] = roles.get(role)
    if role in roles:
        roles[role] = place
    if roles["word"] is None:
        # There must be words, so they move to a free column, or else stay.
        free = (n for n in range(len(columns.names)) if n != place and n not in roles.values())
        word = next(free, roles["clue"] if roles["clue"] not in (None, place) else place)
        roles = {name: None if at == word else at for name, at in roles.items()}
        roles["word"] = word
    return columns._replace(**roles)


def with_columns(choices: Choices, columns: Columns | None) -> Choices:
    """The choices with every column settled, or with none."""
    for role, field in ROLES.items():
        place = getattr(columns, role, None)
        unplaced = NONE if columns else None
        choices = choices._replace(**{field: unplaced if place is None else f"#{place + 1}"})
    return choices
