"""Finds a table's columns of words, clues, examples and categories, unless they were chosen."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.library.blanking import blanked
from hangman_tui.library.cleaning import printable
from hangman_tui.library.languages import get_language
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.notation import as_written, headword
from hangman_tui.library.readers.sheet import (
    MAX_COLUMNS,
    NONE,
    Choices,
    Columns,
    Ledger,
    Row,
    Sheet,
)
from hangman_tui.notices import ListError, Topic

_SAMPLE = 300
# More words than this, on average, are sentences.
_SENTENCE = 4
# Not a mask such as **R***, a code, an address, a pronunciation or a truth value.
_TEXT = re.compile(
    r"(?!(true|false)$|/.*/$|.*(\*\*\*|\w\*+\w|__|://|@))(?=.*([^\W\d_]{2}|\S \S))", re.IGNORECASE
)


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]

    @property
    def label(self) -> str:
        return self.name or str(self.place + 1)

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
        return sum(len(headword(as_written(cell)).split()) for cell in self.cells) / len(self.cells)


def find_columns(
    sheet: Sheet, header: Sequence[str], rows: list[Row], choices: Choices, ledger: Ledger
) -> Columns:
    columns = _sampled(header, rows)
    settled = choices.column, choices.clue_column, choices.example_column, choices.category_column
    word, clue, example, category = (_named(columns, name) for name in settled)

    def free() -> list[_Column]:
        return [c for c in columns if c.cells and c not in (word, clue, example, category)]

    if not word:
        others = [column for column in columns if column not in (clue, example, category)]
        word, sure = _word_column(others or columns, choices.language, sheet.words_first)
        if not sure:
            ledger.assume(Topic.ASSUMED_COLUMN, column=word.label)
    if choices.category_column is None:
        category = next((column for column in free() if column.role == "category"), None)
        if sheet.header is None and not (header or sheet.words_first or word.repeats):
            category = next((c for c in free() if c.is_text and c.repeats and c.length <= 2), None)
        if category and category.role != "category":
            ledger.assume(Topic.ASSUMED_CATEGORY_COLUMN, column=category.label)
    if choices.example_column is None:
        example = next((column for column in free() if column.role == "example"), None)
    if choices.example_column is None and not example:
        # A meaning is the better clue, so sentences that use the words give way to one.
        uses = next((c for c in free() if not c.role and _uses_the_words(c, word, rows)), None)
        if uses and (clue or _clue_column([column for column in free() if column is not uses])):
            example = uses
            ledger.assume(Topic.ASSUMED_EXAMPLE_COLUMN, column=uses.label)
    if choices.clue_column is None:
        clue = _clue_column(free())
    used = {column.place for column in (word, clue, example, category) if column}
    if None in settled[:2] and (left_out := _left_out(columns, used, rows)):
        ledger.assume(Topic.COLUMNS_LEFT_OUT, columns=", ".join(left_out))
    return Columns(
        [column.label for column in columns],
        word.place,
        clue.place if clue else None,
        example.place if example else None,
        category.place if category else None,
        headings.language(word.name),
    )


def _sampled(header: Sequence[str], rows: list[Row]) -> list[_Column]:
    sample = [cells for _place, cells, _category in rows[:: len(rows) // _SAMPLE + 1]]
    width = min(max(map(len, [header, *sample])), MAX_COLUMNS) or 1
    return [
        _Column(
            place,
            printable(header[place][:200]) if place < len(header) else "",
            [text for row in sample if place < len(row) and (text := printable(row[place][:200]))],
        )
        for place in range(width)
    ]


def _left_out(columns: list[_Column], used: set[int], rows: list[Row]) -> list[str]:
    """The unused columns that hold anything, in any row."""
    if max(map(len, map(itemgetter(1), rows)), default=0) <= len(used) == max(used) + 1:
        return []
    by_column = enumerate(zip_longest(*(row[1][: MAX_COLUMNS + 1] for row in rows), fillvalue=""))
    filled = {
        place for place, cells in by_column if place not in used and any(map(str.strip, cells))
    }
    places = sorted(filled)
    return [columns[n].label if n < len(columns) else str(n + 1) for n in places]


def _uses_the_words(column: _Column, word: _Column, rows: list[Row]) -> bool:
    full = (row[1] for row in rows[:20] if len(row[1]) > max(column.place, word.place))
    pairs = [(cells[column.place][:300], headword(cells[word.place][:80])) for cells in full]
    uses = sum(" " in text and blanked(text, secret, Alphabet()) != text for text, secret in pairs)
    return uses * 2 > len(pairs)


def _named(columns: list[_Column], name: str | None) -> _Column | None:
    """A column by its heading, its number or its letter in a spreadsheet."""
    if name is None or name.lower() == NONE:
        return None
    for names_of in (
        # A heading may itself be a number, so "#2" always means the second column.
        lambda c: [f"#{c.place + 1}"],
        lambda c: [c.name.casefold()],
        lambda c: [str(c.place + 1), chr(97 + c.place)],
    ):
        for column in columns:
            if name.casefold() in names_of(column):
                return column
    valid = ", ".join(column.label for column in columns)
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
