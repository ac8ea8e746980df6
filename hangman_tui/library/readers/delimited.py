"""CSV, TSV and Quizlet's exports."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hangman_tui.library.readers.entries import DASH
from hangman_tui.library.readers.header import is_header
from hangman_tui.library.readers.plain_text import COMMENT
from hangman_tui.library.readers.sheet import Document, Row, Sheet, check_cells, limited
from hangman_tui.notices import (
    ListError,
    Topic,
)

_SEPARATORS = "\t;|,"
_SAMPLE = 100
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*(?=\n)', re.IGNORECASE)
# Quizlet can put all cards on one line: term,definition;term,definition
_CARDS = re.compile(r"(?:[^,;\t\n]+[,\t][^;\n]+;)+(?:[^,;\t\n]+[,\t][^;\n]+)?\n*")

# It does not quote either: term,a definition, with a comma
_UNQUOTED_COMMA = re.compile(r"^[^,\n]+,\S.*, ", re.MULTILINE)


def _rows(text: str, separator: str, *, strict: bool = False, quoted: bool = True) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    line = 1
    for cells in reader:
        if "".join(cells).strip() and not _is_comment(cells):
            yield line, cells, ""
        line = reader.line_num + 1


def _is_comment(cells: list[str]) -> bool:
    # A lone # heads a column of numbers.
    return cells[0].startswith(COMMENT) and not re.fullmatch(r"#\d*", cells[0])


def rows_of(text: str, separator: str) -> list[Row]:
    check_cells(text.count(separator))
    try:
        return limited(_rows(text, separator, strict=True))
    except csv.Error as error:
        # Quizlet, and people, write quotes without doubling them.
        stray = "expected after" in str(error)
        if separator != "\t" and not stray:
            raise ListError(Topic.DAMAGED) from error
    try:
        return limited(_rows(text, separator, quoted=separator != "\t"))
    except csv.Error as error:
        raise ListError(Topic.DAMAGED) from error


def _sample(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for _line, cells, _category in islice(_rows(text[:200_000], separator), _SAMPLE):
            rows.append(list(cells))
    return rows


def _has_header(rows: list[list[str]]) -> bool:
    filled = ([cell for cell in cells[:60] if cell.strip()] for cells in rows[:5])
    return any(len(cells) > 1 and is_header(cells) for cells in filled)


def _is_table(rows: list[list[str]], separator: str, text: str, *, named_so: bool) -> bool:
    split = [cells for cells in rows if len(cells) > 1]
    if sum(bool(DASH.search(cells[0].strip())) for cells in rows) * 2 > len(rows):
        return False
    if len(rows) > 1 and _has_header(rows):
        return True
    if len(split) * 2 < len(rows) or not split:
        return False
    if separator == "\t":
        return len(rows) > 1 or len(split[0]) <= 3
    if len(rows) == 1:
        return named_so and len(split[0]) == 2
    if named_so:
        return True
    if sum(": " in cells[0] for cells in split) * 2 > len(split):
        return False
    # In a typed file, three or more short items on a line are a series of words.
    wordy = any(len(cell.split()) > 3 or cell.isdigit() for cells in split for cell in cells)
    pairs = all(len(cells) == 2 for cells in split) or bool(_UNQUOTED_COMMA.search(text[:5000]))
    return separator != "," or (len(split) == len(rows) and (pairs or wordy))


def _separator(text: str, suffix: str) -> str | None:
    tables = {}
    for separator in filter(text.__contains__, _SEPARATORS):
        rows = _sample(text, separator)
        if _is_table(rows, separator, text, named_so=suffix in (".csv", ".tsv")):
            even = Counter(len(cells) for cells in rows if len(cells) > 1).most_common(1)[0][1]
            # Within a text, a comma or a semicolon has a space after it.
            unspaced = text.count(separator + " ", 0, 5000) < text.count(separator, 0, 5000)
            tables[separator] = (_has_header(rows), separator == "\t", even, unspaced)
    return max(tables, key=tables.__getitem__, default=None)


def _rejoined(rows: list[Row]) -> list[Row]:
    """In a list of pairs, further commas belong to a clue that nobody quoted."""
    sample = [list(cells) for _line, cells, _category in rows[:_SAMPLE] if len(cells) > 1]
    if not sample or len(sample[0] if _has_header(sample) else min(sample, key=len)) != 2:
        return rows
    return [
        (row[0], [row[1][0], ", ".join(filter(None, row[1][1:]))], "") if len(row[1]) > 2 else row
        for row in rows
    ]


def read(text: str, suffix: str, chosen: str | None) -> Document | None:
    """None if the text is not a table."""
    if chosen == "none":
        return None
    if hint := _EXCEL_HINT.match(text):
        text, chosen = text[hint.end() :], chosen or hint[1].strip('"')
    elif not chosen and len(text) < 10**6 and ", " not in text[:40] and _CARDS.fullmatch(text):
        text = text.replace(";", "\n")
    separator = chosen or _separator(text, suffix)
    if not separator and (suffix in (".csv", ".tsv") and re.search('^"', text, re.MULTILINE)):
        separator = ","
    if not separator:
        return None
    rows = rows_of(text, separator)
    return Document([Sheet(_rejoined(rows) if separator == "," else rows)])
