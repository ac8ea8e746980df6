"""Finds the header of a sheet, and its columns of words, clues and categories."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hangman_tui.library.cleaning import printable
from hangman_tui.library.languages import get_language
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.entries import bare
from hangman_tui.library.readers.header import split_header
from hangman_tui.library.readers.sheet import Choices, Columns, Row, Sheet, Table
from hangman_tui.notices import (
    ListError,
    Notice,
    Topic,
)

_SAMPLE = 300
_MOST_COLUMNS = 60
# More words than this, on average, are sentences.
_SENTENCE = 4
# Not a mask such as **R***, a code, an address or a truth value.
_TEXT = re.compile(
    r"(?!(true|false)$|.*(\*\*\*|\w\*+\w|__|://|@))(?=.*([^\W\d_]{2}|\S \S))", re.IGNORECASE
)


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]

    @property
    def role(self) -> str | None:
        return headings.role(self.name)

    @property
    def is_text(self) -> bool:
        texts = [cell for cell in self.cells if _TEXT.match(cell)]
        coded = sum(bool(re.search(r"\d", text)) and " " not in text for text in texts)
        return len(texts) - coded > len(self.cells) / 3

    @property
    def repeats(self) -> bool:
        return len(self.cells) > 2 and len(set(self.cells)) <= len(self.cells) * 2 / 3

    @property
    def length(self) -> float:
        return sum(len(bare(cell).split()) for cell in self.cells) / len(self.cells)


def find_tables(sheet: Sheet, choices: Choices) -> list[Table]:
    """One, unless the sheet has several lists side by side."""
    header, rows, assumed = split_header(sheet)
    names = [printable(name).casefold() for name in header[:_MOST_COLUMNS]]
    heads = [place for place, name in enumerate(names) if name]
    if choices.column or len(heads) < 2:
        return [_table(sheet, header, rows, assumed, choices)]
    by_section = all(headings.is_section(names[place]) for place in heads)
    starts = [place for place in heads if by_section or names[place] == names[heads[0]]]
    # Equal headings next to each other are columns of one list.
    if len(starts) < 2 or (not by_section and starts[1] == starts[0] + 1):
        return [_table(sheet, header, rows, assumed, choices)]
    tables = []
    for start, end in pairwise([*starts, len(names)]):
        name = printable(header[start]) if by_section else ""
        part: list[Row] = [(row[0], row[1][start:end], name or row[2]) for row in rows]
        tables.append(_table(sheet, () if by_section else header[start:end], part, [], choices))
    return tables


def _table(
    sheet: Sheet, header: Sequence[str], rows: list[Row], assumed: list[Notice], choices: Choices
) -> Table:
    sample = [cells for _place, cells, _category in rows[:: len(rows) // _SAMPLE + 1]]
    width = min(max(map(len, [header, *sample])), _MOST_COLUMNS) or 1
    columns = [
        _Column(
            place,
            printable(header[place]) if place < len(header) else "",
            [
                text
                for cells in sample
                if place < len(cells) and (text := printable(cells[place][:200]))
            ],
        )
        for place in range(width)
    ]
    clue = _named(columns, choices.clue_column)
    word = _named(columns, choices.column)
    if not word:
        word, sure = _word_column(
            [c for c in columns if c is not clue] or columns, choices.language, sheet.words_first
        )
        if not sure:
            assumed.append(Notice(Topic.ASSUMED_COLUMN, column=word.name or word.place + 1))
    rest = [column for column in columns if column not in (word, clue) and column.cells]
    category = next((column for column in rest if column.role == "category"), None)
    if sheet.header is None and not (header or sheet.words_first or word.repeats):
        category = next((c for c in rest if c.is_text and c.repeats and c.length <= 2), None)
    if choices.clue_column is None:
        clue = _clue_column([column for column in rest if column is not category])
    found = Columns(
        names=[column.name or str(column.place + 1) for column in columns],
        word=word.place,
        clue=clue.place if clue else None,
        category=category.place if category else None,
        language=headings.language(word.name),
    )
    return Table(rows, found, assumed)


def _named(columns: list[_Column], name: str | None) -> _Column | None:
    """A column by its heading, its number or its letter in a spreadsheet."""
    if name is None or name.lower() == "none":
        return None
    for names_of in (
        lambda c: [c.name.casefold()],
        lambda c: [str(c.place + 1), chr(97 + c.place)],
    ):
        for column in columns:
            if name.casefold() in names_of(column):
                return column
    valid = ", ".join(column.name or str(column.place + 1) for column in columns)
    raise ListError(Topic.NO_SUCH_COLUMN, column=name, columns=valid)


def _word_column(
    columns: list[_Column], language: str | None, words_first: bool
) -> tuple[_Column, bool]:
    """The column, and whether there was no other that it could have been."""
    filled = [column for column in columns if column.cells] or columns
    if language:
        for column in filled:
            named = headings.language(column.name)
            if named and get_language(named).lists == get_language(language).lists:
                return column, True
    for role in ("word", "title"):
        if claims := [column for column in columns if column.role == role]:
            claims = [column for column in claims if column.cells] or claims
            return claims[0], len(claims) == 1
    texts = [column for column in filled if column.is_text]
    texts = [column for column in texts if not column.role] or texts
    most = max((len(column.cells) for column in texts), default=0)
    texts = [column for column in texts if len(column.cells) > most / 2]
    texts = [column for column in texts if not column.repeats] or texts
    if not texts:
        return filled[0], True
    shortest = min(column.length for column in texts)
    brief = [column for column in texts if column.length < max(2 * shortest, 2.5)]
    expected = words_first and texts[0].place == 0 and texts[0].length <= _SENTENCE
    if expected and texts[0] not in brief:
        brief.insert(0, texts[0])
    if language and len(brief) > 1:
        brief.sort(key=lambda column: _misfit(column, language))
    if expected and brief[0].place == 0:
        return brief[0], True
    return brief[0], len(brief) == 1 and brief[0] is texts[0] and not brief[0].role


def _misfit(column: _Column, code: str) -> tuple[bool, bool]:
    """Least for a column with the language's own special letters and with no others."""
    language = get_language(code)
    letters = {
        char for char in language.alphabet.normalise("".join(column.cells)) if char.isalpha()
    }
    special = {letter for letter in letters if not letter.isascii()}
    return not all(map(language.writes, special)), not special


def _clue_column(columns: Sequence[_Column]) -> _Column | None:
    headed = (column for column in columns if column.role == "clue")
    translated = (column for column in columns if headings.language(column.name))
    varied_first = sorted(columns, key=lambda column: column.repeats)
    texts = (c for c in varied_first if c.is_text and c.role not in ("other", "category"))
    return next(headed, None) or next(translated, None) or next(texts, None)
