"""Reads a player's list from whatever file it is in.

A reader turns one format into sheets of cells. From there on all formats are alike: header.py and
columns.py find the words, language.py their language, and entries.py cleans them. Each step notes
its guesses, and the lines that it takes out, in a `Ledger`.
"""

import json
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.library.deck import Deck
from hangman_tui.library.readers import anki, delimited, markdown, plain_text, workbook
from hangman_tui.library.readers.decoding import decode
from hangman_tui.library.readers.entries import candidates, playable
from hangman_tui.library.readers.language import alphabet_for, tell_language
from hangman_tui.library.readers.sheet import (
    MAX_ENTRIES,
    NONE,
    Choices,
    Columns,
    Document,
    Ledger,
    Row,
    Sheet,
    Skipped,
    Table,
    Use,
    check_count,
    check_rows,
)
from hangman_tui.library.readers.tables import find_tables, with_clues_split_off
from hangman_tui.notices import ListError, Notice, Topic

MAX_MEGABYTES = 20
STANDARD_INPUT = Path("-")
_JSON_START = re.compile(r'\s*(//.*\n\s*){0,9}(\[\s*([\[{"\]]|-?\d+\s*,)|\{\s*["}])')
# Around a list that was copied from a chat or a README.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


class Layout(NamedTuple):
    """How the first sheet was read, for the player to correct."""

    rows: list[Row]
    line_of: Callable[[int], int]
    # Whether one of the rows is a header.
    has_header: bool
    columns: Columns
    # None where the format has no such thing.
    separator: str | None
    encoding: str | None


class Reading(NamedTuple):
    deck: Deck
    skipped: list[Skipped]
    assumed: list[Notice]
    other_lines: list[tuple[int, Use]]
    # The line of each entry. For JSON, finding them takes a second pass.
    entry_lines: Callable[[], list[int]]
    layout: Layout


def read_list(path: Path, choices: Choices) -> Reading:
    """Raises a ListError, which names the file, if there is nothing to play."""
    try:
        reading = preview_list(path, choices)
        if not reading.deck.entries:
            raise ListError(Topic.NOTHING_PLAYABLE)
    except ListError as error:
        error.notice.subject = str(path)
        raise
    return reading


def preview_list(path: Path, choices: Choices) -> Reading:
    """Like `read_list`, but a file with nothing to play still shows how it was read."""
    data, ledger, encoding = _read_bytes(path), Ledger(), None
    # The content decides the format, because files get renamed.
    if data.startswith((workbook.ZIP, workbook.OLD_OFFICE)):
        document = workbook.read(data, ledger)
    elif data.startswith((b"{\\rtf", b"%PDF")):
        raise ListError(Topic.BINARY)
    else:
        text, encoding = decode(data, choices, ledger)
        document = _parse(text, path.suffix.lower(), choices, ledger)
    piped = path == STANDARD_INPUT
    name = "" if piped else printable(path.stem)[:MAX_ENTRY_LENGTH]
    reading = understand(document, name or "list", choices, ledger)
    source = "" if piped else json.dumps([str(path.absolute()), *choices])
    return reading._replace(
        deck=reading.deck._replace(source=source),
        layout=reading.layout._replace(encoding=encoding),
    )


def read_again(source: str) -> Deck | None:
    """None if the file has gone, or can no longer be played."""
    with suppress(ListError, OSError, ValueError, TypeError, AttributeError, RecursionError):
        name, *choices = json.loads(source)
        if Path(name).is_file():
            return read_list(Path(name), Choices(*choices)).deck
    return None


def _read_bytes(path: Path) -> bytes:
    most = MAX_MEGABYTES * 2**20
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most + 1)
        elif path.is_dir():
            raise ListError(Topic.FOLDER)
        else:
            with path.open("rb") as file:
                data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise ListError(Topic.UNREADABLE, cause=getattr(error, "strerror", error)) from error
    if len(data) > most:
        raise ListError(Topic.TOO_BIG, limit=MAX_MEGABYTES)
    return data


def _parse(text: str, suffix: str, choices: Choices, ledger: Ledger) -> Document:
    if "```" in text:
        for number, line in enumerate(text.split("\n"), 1):
            if _FENCE.match(line):
                ledger.take(number, Use.COMMENT)
        text = _FENCE.sub("", text)
    if not text.strip():
        raise ListError(Topic.EMPTY)
    if re.match(r"\s*<(\?xml|!DOCTYPE|!--|kvtml|html)", text, re.IGNORECASE):
        from hangman_tui.library.readers import kvtml

        return kvtml.read(text, choices.language)
    if _JSON_START.match(text) or (suffix == ".json" and text.lstrip()[0] in "[{"):
        from hangman_tui.library.readers import json_list

        return json_list.read(text, ledger)
    # Counted before any line is parsed, so that the refusal is quick.
    if text.count("\n") > MAX_ENTRIES:
        check_rows(sum(1 for _line in islice(re.finditer(r"\S.*", text), 2 * MAX_ENTRIES)))
    if choices.separator == NONE:
        return plain_text.whole_lines(text, ledger)
    return (
        anki.read(text, choices.separator, ledger)
        or (None if choices.separator else markdown.read(text, suffix, ledger))
        or delimited.read(text, suffix, choices, ledger)
        or plain_text.read(text, choices.header, ledger)
    )


def _tables(
    sheets: list[Sheet], choices: Choices, ledger: Ledger
) -> list[tuple[Sheet, Sequence[str], list[Table]]]:
    """Each sheet with its header and tables. One that lacks a chosen column is left out."""
    found, lacking = [], []
    for sheet in sheets:
        try:
            found.append((sheet, *find_tables(sheet, choices, ledger)))
        except ListError as error:
            if not sheet.name or error.notice.topic is not Topic.NO_SUCH_COLUMN:
                raise
            lacking.append(error)
            ledger.assume(Topic.SHEET_LACKS_COLUMN, sheet=sheet.name, **error.notice.values)
    if not found:
        raise lacking[0] if lacking else ListError(Topic.NOTHING_PLAYABLE)
    return found


def understand(document: Document, name: str, choices: Choices, ledger: Ledger) -> Reading:
    check_rows(sum(len(sheet.rows) for sheet in document.sheets))
    sheets = [with_clues_split_off(each, choices, ledger) for each in document.sheets if each.rows]
    read = _tables(sheets, choices, ledger)
    tables = [
        table._replace(rows=[(*row[:2], row[2] or sheet.name) for row in table.rows])
        if sheet.name and len(read) > 1
        else table
        for sheet, _header, each in read
        for table in each
    ]
    found = candidates(tables)
    sample = found.texts[:: len(found.texts) // 20_000 + 1]
    stated = tables[0].columns.language or document.language
    language = choices.language or tell_language(sample, stated, ledger)
    entries, places = playable(found, language, document.line_of, ledger)
    check_count(len(entries))
    if comments := sum(use is Use.COMMENT for _line, use in ledger.other_lines):
        ledger.assume(Topic.COMMENTS, count=comments)
    alphabet = alphabet_for(language, [entry.text for entry in entries])
    first, header, _tables_of_it = read[0]
    has_header = bool(header) and not first.header
    return Reading(
        deck=Deck(language, alphabet, {f"file:{name}": entries}, name),
        skipped=ledger.skipped,
        assumed=ledger.assumed,
        other_lines=sorted(ledger.other_lines),
        entry_lines=lambda: list(map(document.line_of, places)),
        layout=Layout(
            first.rows, document.line_of, has_header, tables[0].columns, document.separator, None
        ),
    )
