"""Text: the rows of CSV, TSV and Quizlet's exports, or else its lines."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hangman_tui.importing.headings import is_header, is_lone_header
from hangman_tui.importing.limits import check_cells, limited
from hangman_tui.importing.notation import DASH
from hangman_tui.importing.sheet import (
    NEWLINE,
    NONE,
    Choices,
    Document,
    Ledger,
    Row,
    Sheet,
    Use,
)
from hangman_tui.library.spreadsheet import unguarded
from hangman_tui.notices import ListError, Topic

COMMENT = ("#", "//")
_SEPARATORS = "\t;|,"
_SAMPLE = 100
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*(?=\n)', re.IGNORECASE)
# Quizlet lets its users make up a separator, such as ///// or ::. But ;; is an empty column.
_MADE_UP = re.compile(r"([/:#=~@$%^&+<>\\])\1+")
# It does not quote either: term,a definition, with a comma
_UNQUOTED_COMMA = re.compile(r"^[^,\n]+,\S.*, ", re.MULTILINE)
# A lone # heads a column of numbers.
_NUMBERING = re.compile(r"#\d*")


def _rows(
    text: str,
    separator: str,
    ledger: Ledger,
    comment: tuple[str, ...] = COMMENT,
    *,
    strict: bool = False,
    quoted: bool = True,
) -> Iterator[Row]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(
        # The csv module splits at one character only.
        lines if len(separator) == 1 else (line.replace(separator, "\x1f") for line in lines),
        delimiter=separator if len(separator) == 1 else "\x1f",
        skipinitialspace=separator != " ",
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    has_comments = any(sign in text for sign in comment)
    line = 1
    for cells in reader:
        # The line is looked at as it was written, because a quoted # starts no comment.
        if (
            has_comments
            and lines[line - 1].startswith(comment)
            and not _NUMBERING.fullmatch(cells[0])
        ):
            ledger.take(line, Use.COMMENT)
        elif "".join(cells).strip():
            yield line, cells, ""
        while (line := line + 1) <= reader.line_num:
            ledger.take(line, Use.CONTINUATION)


def rows_of(
    text: str, separator: str, ledger: Ledger, comment: tuple[str, ...] = COMMENT
) -> list[Row]:
    check_cells(text.count(separator))
    noted = len(ledger.other_lines)
    try:
        return limited(_rows(text, separator, ledger, comment, strict=True))
    except csv.Error as error:
        # Quizlet, and people, write quotes without doubling them.
        if separator in ",;|" and "expected after" not in str(error):
            raise ListError(Topic.DAMAGED) from error
    del ledger.other_lines[noted:]
    try:
        return limited(_rows(text, separator, ledger, comment, quoted=separator in ",;|"))
    except csv.Error as error:
        raise ListError(Topic.DAMAGED) from error


def _sample(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for _line, cells, _category in islice(_rows(text[:200_000], separator, Ledger()), _SAMPLE):
            rows.append(list(cells))
    return rows


def _has_header(rows: list[list[str]]) -> bool:
    filled = ([cell for cell in cells[:60] if cell.strip()] for cells in rows[:5])
    return any(len(cells) > 1 and is_header(cells) for cells in filled)


def _is_table(rows: list[list[str]], separator: str, text: str, *, named_so: bool) -> bool:
    split = [cells for cells in rows if len(cells) > 1]
    if sum(bool(DASH.search(cells[0].strip())) for cells in rows) * 2 > len(rows):
        return False
    if _has_header(rows) and (len(rows) > 1 or is_lone_header(rows[0])):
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


def find_separator(text: str, *, named_so: bool) -> str | None:
    tables = {}
    for separator in filter(text.__contains__, _SEPARATORS):
        rows = _sample(text, separator)
        if _is_table(rows, separator, text, named_so=named_so):
            even = Counter(len(cells) for cells in rows if len(cells) > 1).most_common(1)[0][1]
            # Within a text, a comma or a semicolon has a space after it.
            unspaced = text.count(separator + " ", 0, 5000) < text.count(separator, 0, 5000)
            tables[separator] = (_has_header(rows), separator == "\t", even, unspaced)
    return max(tables, key=tables.__getitem__, default=None)


def _rejoined(rows: list[Row]) -> list[Row]:
    """Join the cells of a clue whose commas nobody quoted, in a list of pairs."""
    sample = [list(cells) for _line, cells, _category in rows[:_SAMPLE] if len(cells) > 1]
    if not sample or len(sample[0] if _has_header(sample) else min(sample, key=len)) != 2:
        return rows
    return [
        (row[0], [row[1][0], ", ".join(filter(None, row[1][1:]))], "") if len(row[1]) > 2 else row
        for row in rows
    ]


def _made_up_separator(text: str) -> str | None:
    lines = [line for line in text[:20_000].split("\n")[:_SAMPLE] if not line.startswith(COMMENT)]
    lines = [line for line in lines if line.strip()]
    found = Counter(run[0] for line in lines if (run := _MADE_UP.search(line.replace("://", ""))))
    return next((run for run, count in found.items() if count >= max(0.8 * len(lines), 2)), None)


def _card_a_line(text: str, chosen: str | None) -> str:
    """Quizlet can put all cards on one line, with semicolons between them."""
    if "\n" in text.strip() or ";" not in text or chosen == ";":
        return text
    cards = text.strip().removesuffix(";").split(";")
    # Before a space, a comma is more likely part of a sentence.
    usual = ["\t", " - "] if ", " in text[:40] else ["\t", " - ", ","]
    signs = [chosen] if chosen else usual
    return "\n".join(cards) if any(all(sign in c for c in cards) for sign in signs) else text


def _lines(text: str, ledger: Ledger) -> Iterator[Row]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(COMMENT):
            ledger.take(number, Use.COMMENT)
        elif line:
            yield number, [line], ""


def read(text: str, suffix: str, choices: Choices, ledger: Ledger) -> Document:
    separator = choices.separator
    # A file's name can say that it is a table, and so can a choice of its header or columns.
    named_so = suffix in (".csv", ".tsv") or choices.header == "yes" or choices.names_a_column
    if separator in (NONE, NEWLINE):
        separator = None
    else:
        if hint := _EXCEL_HINT.match(text):
            text, separator = text[hint.end() :], separator or hint[1].strip('"')
            ledger.take(1, Use.COMMENT)
        elif (cards := _card_a_line(text, separator)) != text:
            text, separator = cards, separator or find_separator(cards, named_so=True) or " - "
        if not separator and "\t" not in text[:20_000]:
            separator = _made_up_separator(text)
        separator = separator or find_separator(text, named_so=named_so)
    if not separator and named_so and choices.separator != NONE and re.search('^"', text, re.M):
        separator = ","
    if not separator:
        return Document([Sheet(limited(_lines(text, ledger)), words_first=True, is_typed=True)])
    rows = rows_of(text, separator, ledger)
    if re.search("'[-=+@]", text):
        rows = [(line, list(map(unguarded, cells)), category) for line, cells, category in rows]
    rows = _rejoined(rows) if separator == "," and not choices.wants_topics else rows
    return Document([Sheet(rows, words_first=len(separator) > 1)], separator=separator)
