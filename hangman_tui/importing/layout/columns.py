"""Gives each column of a table its role, unless the player has chosen one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.importing import headings
from hangman_tui.importing.limits import MAX_COLUMNS
from hangman_tui.importing.list_language import tell_language
from hangman_tui.importing.notation import as_written, headword
from hangman_tui.importing.sheet import NONE, ROLES, Choices, Columns, Ledger, Row, Sheet
from hangman_tui.library.blanking import blanked
from hangman_tui.library.cleaning import printable
from hangman_tui.library.languages import ENGLISH, get_language
from hangman_tui.notices import ListError, Topic

_SAMPLE = 300
# Not a mask such as **R***, a code, an address, a pronunciation or a truth value.
_TEXT = re.compile(
    r"(?!(true|false)$|/.*/$|.*(\*\*\*|\w\*+\w|__|://|@))"
    # In the scripts of Asia, one letter may be a word, or have a mark after it.
    r"(?=.*([^\W\d_]{2}|\S \S|(?=\w)[\u0900-\u1cff\u3040-\ud7ff]))",
    re.IGNORECASE,
)
_CODE = re.compile(r"""[][{}<>=]|["']\s*[:,]|\(["']""")


class Column(NamedTuple):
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
    def names_sections(self) -> bool:
        """Whether its cells say that they are categories, as "Unit 3" does."""
        return not self.name and all(map(headings.is_section, self.cells))

    @property
    def is_gender(self) -> bool:
        marks = list(filter(None, map(headings.gender, self.cells[:50])))
        # A column of n and v has parts of speech.
        return len(marks) >= 0.8 * len(self.cells[:50]) and bool(set(marks) - {"nt", "pl"})

    @property
    def length(self) -> float:
        return sum(len(headword(as_written(cell)).split()) for cell in self.cells) / len(self.cells)


def find_columns(
    sheet: Sheet, header: Sequence[str], rows: list[Row], choices: Choices, ledger: Ledger
) -> Columns:
    columns = sampled_columns(header, rows)
    found = {role: _named(columns, getattr(choices, field)) for role, field in ROLES.items()}
    formulas: list[Column] = []

    def free() -> list[Column]:
        return [c for c in columns if c.cells and c not in found.values() and c not in formulas]

    def settle(role: str, column: Column | None) -> None:
        if column and not found[role] and getattr(choices, ROLES[role]) is None:
            found[role] = column

    if len(columns) > 1:
        genders = (c for c in free() if c.role not in ("word", "clue", "example") and c.is_gender)
        settle("gender", next(genders, None))
    if not (word := found["word"]):
        others = [column for column in columns if column not in found.values()]
        word, *rivals = _word_columns(others or columns, choices.language)
        found["word"] = word
        if rivals and not (sheet.words_first and word.place == 0):
            ledger.assume(Topic.ASSUMED_COLUMN, column=word.label)
    formulas += [c for c in free() if not c.role and _is_formula(c, word, rows, sheet)]
    for role in ("category", "example"):
        settle(role, next((column for column in free() if column.role == role), None))
    settle("category", next((column for column in free() if column.names_sections), None))
    uses = next((c for c in free() if not c.role and _uses_the_words(c, word, rows)), None)
    # A meaning is the better clue, so sentences that use the words give way to one.
    if found["clue"] or _clue_column([column for column in free() if column is not uses]):
        settle("example", uses)
    settle("clue", _clue_column(free()))
    places = {role: column.place for role, column in found.items() if column}
    left_out = [column.label for column in free() if column.role != "other" and column.is_text]
    if left_out and not (choices.column and choices.clue_column):
        ledger.assume(Topic.COLUMNS_LEFT_OUT, columns=", ".join(left_out))
    names = [column.label for column in columns]
    language = headings.language(word.name)
    is_named = bool(language) or (word.role in ("word", "title") and not _is_a_cards_front(word))
    return Columns(names, language=language, is_named=is_named, **places)


def _rows_with_both(column: Column, word: Column, rows: list[Row]) -> list[Sequence[str]]:
    """The cells of the first rows that reach both columns."""
    return [row[1] for row in rows[:20] if len(row[1]) > max(column.place, word.place)]


def _is_formula(column: Column, word: Column, rows: list[Row], sheet: Sheet) -> bool:
    """Whether it only wraps the word: in code, in other cells, or in the same text throughout."""
    full = _rows_with_both(column, word, rows)
    frames, made = set(), 0
    for cells in full:
        text, secret = cells[column.place][:600], cells[word.place].strip()
        held = {x.strip() for x in cells if x != text and x.strip() in text and _TEXT.match(x)}
        made += secret in held and bool(len(held) > 1 or _CODE.search(text))
        frames.add(text.replace(secret, "") if secret in held else None)
    # Only a workbook's sheets have names.
    is_framed = bool(sheet.name) and len(full) > 2 and len(frames) == 1 and None not in frames
    return is_framed or made > 0.8 * len(full)


def sampled_columns(header: Sequence[str], rows: list[Row]) -> list[Column]:
    sample = [cells for _place, cells, _category in rows[:: len(rows) // _SAMPLE + 1]]
    width = min(max(map(len, [header, *sample])), MAX_COLUMNS) or 1
    return [
        Column(
            place,
            printable(header[place][:200]) if place < len(header) else "",
            [text for row in sample if place < len(row) and (text := printable(row[place][:200]))],
        )
        for place in range(width)
    ]


def _uses_the_words(column: Column, word: Column, rows: list[Row]) -> bool:
    full = _rows_with_both(column, word, rows)
    pairs = [(cells[column.place][:300], headword(cells[word.place][:80])) for cells in full]
    uses = sum(" " in text and blanked(text, secret, Alphabet()) != text for text, secret in pairs)
    return uses * 2 > len(pairs)


def _named(columns: list[Column], name: str | None) -> Column | None:
    """Find a column by its heading, its number or its letter in a spreadsheet."""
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


def _is_a_cards_front(column: Column) -> bool:
    """The front may as well hold a question or a picture as the word."""
    return column.name.lower() == "front" and column.place == 0


def _word_columns(columns: list[Column], language: str | None) -> list[Column]:
    """The columns that may hold the words, the likeliest first."""
    filled = [column for column in columns if column.cells] or columns
    if language:
        for column in filled:
            named = headings.language(column.name)
            if named and get_language(named).lists == get_language(language).lists:
                return [column]
    is_card = _is_a_cards_front(columns[0])
    for role in () if is_card else ("word", "title"):
        if claims := [column for column in columns if column.role == role]:
            return [column for column in claims if column.cells] or claims
    texts = [column for column in filled if column.is_text and not column.names_sections]
    texts = [x for x in texts if not x.role or (is_card and x.role in ("word", "clue"))] or texts
    most = max((len(column.cells) for column in texts), default=0)
    texts = [column for column in texts if len(column.cells) > most / 2]
    texts = [column for column in texts if not column.repeats] or texts
    if language and len(texts) > 1:
        texts.sort(key=lambda column: _misfit(column, language))
    return texts or filled[:1]


def _misfit(column: Column, code: str) -> tuple[bool, bool]:
    """Least for a column that is in the language, and most for one that cannot be."""
    seems_english = code != ENGLISH and tell_language(column.cells) == ENGLISH
    return tell_language(column.cells, code) != code, seems_english


def _clue_column(columns: Sequence[Column]) -> Column | None:
    headed = (column for column in columns if column.role == "clue")
    translated = (column for column in columns if headings.language(column.name))
    varied_first = sorted(columns, key=lambda column: column.repeats)
    texts = (c for c in varied_first if c.is_text and c.role not in ("other", "category"))
    return next(headed, None) or next(translated, None) or next(texts, None)
