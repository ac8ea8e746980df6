"""Reads a player's list from whatever file it is in. Every file takes the same path:

1. `formats` turns its bytes into sheets of rows, or of typed lines.
2. `layout` splits the lines, finds the tables and their headers, and gives each column a role.
3. `entries` cleans each entry, in the language that `list_language` tells.

Each step notes its guesses, and the lines that it takes out, in a `Ledger`.
"""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hangman_tui.files import may_be_in_use
from hangman_tui.importing.entries import candidates, playable
from hangman_tui.importing.formats import read_document
from hangman_tui.importing.formats.exported import as_exported
from hangman_tui.importing.layout import find_tables
from hangman_tui.importing.layout.lines import is_one_column
from hangman_tui.importing.limits import MAX_BYTES, MAX_MEGABYTES, check_count
from hangman_tui.importing.list_language import alphabet_for, confirmed_language, tell_language
from hangman_tui.importing.sheet import Choices, Document, Ledger, Skipped, Table, Use
from hangman_tui.library.cleaning import list_name
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import ANY, Origin, Pile
from hangman_tui.library.languages import ENGLISH
from hangman_tui.library.own import OwnLists
from hangman_tui.notices import ListError, Notice, Topic

STANDARD_INPUT = Path("-")


class Reading(NamedTuple):
    deck: Deck
    skipped: list[Skipped]
    assumed: list[Notice]
    other_lines: list[tuple[int, Use]]
    # The line of each entry. For JSON, finding them takes a second pass.
    entry_lines: Callable[[], list[int]]
    # How the file was read, for the player to correct.
    document: Document
    tables: list[Table]

    @property
    def is_language_guessed(self) -> bool:
        return any(x.topic in (Topic.ASSUMED_LANGUAGE, Topic.ASSUMED_ENGLISH) for x in self.assumed)

    @property
    def takes_separator(self) -> bool:
        """Whether its lines are split into cells. A workbook of several columns needs none."""
        document = self.document
        sheets = (sheet for sheet in document.sheets if sheet.rows)
        return bool(document.encoding or document.separator) or any(map(is_one_column, sheets))


def read_list(path: Path, choices: Choices) -> Reading:
    """Read a file. Raises a ListError, which names it, if there is nothing to play."""
    try:
        reading = preview_list(path, choices)
        if not reading.deck.entries:
            raise ListError(why_empty(reading))
    except ListError as error:
        error.notice.subject = str(path)
        raise
    return reading


def name_of(path: Path) -> str:
    """What the list in a file is called, unless the player names it."""
    return list_name("" if path == STANDARD_INPUT else path.stem) or "list"


def first_choices(path: Path, own_lists: OwnLists) -> Choices:
    """How to read a file at first: in the language of the list that it would replace, if any."""
    old = own_lists.named(name_of(path))
    return Choices(old.language if old else None)


def why_empty(reading: Reading) -> Topic:
    is_bare = reading.tables[0].has_header and not reading.skipped
    return Topic.ONLY_A_HEADER if is_bare else Topic.NOTHING_PLAYABLE


def preview_list(path: Path, choices: Choices) -> Reading:
    """Like `read_list`, but a file with nothing to play still shows how it was read."""
    ledger, piped = Ledger(), path == STANDARD_INPUT
    document = read_document(_read_bytes(path), path.suffix.lower(), choices, ledger)
    document = as_exported(document, choices, ledger) or document
    reading = understand(document, name_of(path), choices, ledger)
    source = "" if piped else json.dumps([str(path.absolute()), *choices])
    return reading._replace(deck=reading.deck._replace(source=source))


def understand(document: Document, name: str, choices: Choices, ledger: Ledger) -> Reading:
    tables = find_tables(document, choices, ledger)
    found = candidates(tables)
    stated = tables[0].columns.language or document.language
    if not (language := choices.language or confirmed_language(stated, found.texts)):
        language = tell_language(found.texts)
        topic = Topic.ASSUMED_ENGLISH if language == ENGLISH else Topic.ASSUMED_LANGUAGE
        ledger.assume(topic, language=language)
    entries, places = playable(found, language, document.line_of, ledger)
    check_count(len(entries))
    if comments := sum(use is Use.COMMENT for _line, use in ledger.other_lines):
        ledger.assume(Topic.COMMENTS, count=comments)
    try:
        alphabet = alphabet_for(language, [entry.text for entry in entries])
    except ListError as error:
        # Meanings in another script are a likelier cause of too many keys.
        alternate = any(each.topic is Topic.LINES_ALTERNATE for each in ledger.assumed)
        raise ListError(Topic.LINES_ALTERNATE) if alternate else error from None
    return Reading(
        deck=Deck(
            language, alphabet, {Pile(name, Origin.FILE): entries}, name, meanings=document.meanings
        ),
        skipped=ledger.skipped,
        assumed=ledger.assumed,
        other_lines=sorted(set(ledger.other_lines)),
        entry_lines=lambda: list(map(document.line_of, places)),
        document=document,
        tables=tables,
    )


def read_again(source: str, language: str, category: str) -> Deck | None:
    """The file of a stored round, or its unit. None if that has gone, or cannot be played."""
    with suppress(ListError, OSError, ValueError, TypeError, AttributeError, RecursionError):
        name, *choices = json.loads(source)
        if Path(name).is_file():
            reading = read_list(Path(name), Choices(*choices)._replace(language=language))
            return reading.deck.only(category or ANY)
    return None


def _read_bytes(path: Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif path.is_dir():
            raise ListError(Topic.FOLDER)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        if may_be_in_use(error):
            raise ListError(Topic.IN_USE, path=path.name) from error
        raise ListError(Topic.UNREADABLE, cause=getattr(error, "strerror", error)) from error
    if len(data) > MAX_BYTES:
        is_anki = path.suffix.lower() in (".apkg", ".colpkg")
        raise ListError(Topic.ANKI_TOO_BIG if is_anki else Topic.TOO_BIG, limit=MAX_MEGABYTES)
    return data
