"""Reads a player's list from whatever file it is in.

A reader turns one format into sheets of cells. From there on all formats are alike: columns.py
finds the words, language.py their language, and entries.py cleans them.
"""

import json
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hangman_tui.library.cleaning import printable
from hangman_tui.library.deck import Deck
from hangman_tui.library.readers import anki, delimited, json_list, kvtml, plain_text, workbook
from hangman_tui.library.readers.columns import find_tables
from hangman_tui.library.readers.decoding import decode
from hangman_tui.library.readers.entries import Skipped, candidates, playable
from hangman_tui.library.readers.language import alphabet_for, tell_language
from hangman_tui.library.readers.sheet import (
    MAX_ENTRIES,
    Choices,
    Columns,
    Document,
    check_count,
    check_rows,
)
from hangman_tui.notices import ListError, Notice, Topic

MAX_MEGABYTES = 20
_JSON_START = re.compile(r'\s*(//.*\n\s*){0,9}(\[\s*([\[{"\]]|-?\d+\s*,)|\{\s*["}])')


class Reading(NamedTuple):
    deck: Deck
    skipped: list[Skipped]
    assumed: list[Notice]
    columns: Columns


def read_list(path: Path, choices: Choices) -> Reading:
    """Raises a ListError if there is nothing to play."""
    try:
        document = _document(_read_bytes(path), path.suffix.lower(), choices)
        reading = _reading(document, printable(path.stem)[:80] or "list", choices)
    except ListError as error:
        error.notice.subject = str(path)
        raise
    source = json.dumps([str(path.absolute()), *choices])
    return reading._replace(deck=reading.deck._replace(source=source))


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
        if path.is_dir():
            raise ListError(Topic.FOLDER)
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise ListError(Topic.UNREADABLE, cause=getattr(error, "strerror", error)) from error
    if len(data) > most:
        raise ListError(Topic.TOO_BIG, limit=MAX_MEGABYTES)
    return data


def _document(data: bytes, suffix: str, choices: Choices) -> Document:
    """The content decides the format, because files get renamed."""
    if data.startswith(b"PK\x03\x04"):
        return workbook.read(data)
    text, assumed = decode(data, choices)
    if not text.strip():
        raise ListError(Topic.EMPTY)
    if re.match(r"\s*<(\?xml|!DOCTYPE|!--|kvtml|html)", text, re.IGNORECASE):
        document = kvtml.read(text, choices.language)
    elif _JSON_START.match(text) or (suffix == ".json" and text.lstrip()[0] in "[{"):
        document = json_list.read(text)
    else:
        # Counted before any line is parsed, so that the refusal is quick.
        if text.count("\n") > MAX_ENTRIES:
            lines = islice(re.finditer(r"\S.*", text), 2 * MAX_ENTRIES)
            check_rows(sum(1 for _line in lines))
        document = (
            anki.read(text)
            or delimited.read(text, suffix, choices.separator)
            or plain_text.read(text, whole_lines=choices.separator == "none")
        )
    return document._replace(assumed=[*assumed, *document.assumed])


def _reading(document: Document, name: str, choices: Choices) -> Reading:
    tables = [t for sheet in document.sheets if sheet.rows for t in find_tables(sheet, choices)]
    check_rows(sum(len(sheet.rows) for sheet in document.sheets))
    if not tables:
        raise ListError(Topic.NOTHING_PLAYABLE)
    found = candidates(tables, split_dashes=choices.separator != "none")
    sample = found.texts[:: len(found.texts) // 20_000 + 1]
    stated = tables[0].columns.language or document.language
    language, doubts = (choices.language, []) if choices.language else tell_language(sample, stated)
    entries, skipped = playable(found, language, document.line_of)
    if not entries:
        raise ListError(Topic.NOTHING_PLAYABLE)
    check_count(len(entries))
    alphabet = alphabet_for(language, [entry.text for entry in entries])
    assumed = [*document.assumed, *(r for table in tables for r in table.assumed), *doubts]
    unique = {(notice.topic, *notice.values.values()): notice for notice in assumed}
    deck = Deck(language, alphabet, {f"file:{name}": entries}, name)
    return Reading(deck, skipped, list(unique.values()), tables[0].columns)
