"""One reading of a player's list. Every file takes the same path:

1. `formats` turns its bytes into sheets of rows, or of typed lines.
2. `layout` splits the lines, finds the tables and their headers, and gives each column a role.
3. `entries` cleans each entry, in the language that `list_language` tells.

Each step notes in a `Ledger` the lines that it takes out, and any guess that is worth checking.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangman_tui.importing.entries import candidates, playable
from hangman_tui.importing.layout import find_tables
from hangman_tui.importing.layout.lines import is_one_column
from hangman_tui.importing.limits import check_count
from hangman_tui.importing.list_language import (
    MAX_KEYS,
    alphabet_for,
    confirmed_language,
    has_playable_script,
    known_words,
    tell_language,
)
from hangman_tui.importing.sheet import Choices, Document, Ledger, Skipped, Table, Use
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import Origin, Pile
from hangman_tui.library.languages import ENGLISH
from hangman_tui.notices import Notice, Topic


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
    choices: Choices
    is_language_guessed: bool
    # Why it cannot be played, if so.
    fault: Notice | None

    @property
    def takes_separator(self) -> bool:
        """Whether its lines are split into cells. A workbook of several columns needs none."""
        document = self.document
        sheets = (sheet for sheet in document.sheets if sheet.rows)
        return bool(document.encoding or document.separator) or any(map(is_one_column, sheets))


def understand(document: Document, name: str, choices: Choices, ledger: Ledger) -> Reading:
    tables = find_tables(document, choices, ledger)
    found = candidates(tables)
    stated = tables[0].columns.language or document.language
    settled = choices.language or confirmed_language(stated, found.texts)
    language = settled or tell_language(found.texts)
    if not (settled or (language == ENGLISH and known_words(found.texts[:200], ENGLISH))):
        ledger.assume(Topic.ASSUMED_LANGUAGE, language=language)
    entries, places = playable(found, language, document.line_of, ledger)
    check_count(len(entries))
    if comments := sum(use is Use.COMMENT for _line, use in ledger.other_lines):
        ledger.assume(Topic.COMMENTS, count=comments)
    alphabet = alphabet_for(language, [entry.text for entry in entries])
    piles = {Pile(name, Origin.FILE): entries}
    deck = Deck(language, alphabet, piles, name, meanings=document.meanings)
    return Reading(
        deck=deck,
        skipped=ledger.skipped,
        assumed=ledger.assumed,
        other_lines=sorted(set(ledger.other_lines)),
        entry_lines=lambda: list(map(document.line_of, places)),
        document=document,
        tables=tables,
        choices=choices,
        is_language_guessed=not settled,
        fault=_fault(deck, found.texts, is_bare=tables[0].has_header and not ledger.skipped),
    )


def _fault(deck: Deck, words: Sequence[str], *, is_bare: bool) -> Notice | None:
    if not has_playable_script(words):
        example = next(word for word in words if not has_playable_script([word]))
        return Notice(Topic.UNPLAYABLE_SCRIPT, example=example[:20])
    if len(deck.alphabet.letters) > MAX_KEYS:
        return Notice(Topic.TOO_MANY_KEYS, limit=MAX_KEYS)
    if not any(deck.piles.values()):
        return Notice(Topic.ONLY_A_HEADER if is_bare else Topic.NOTHING_PLAYABLE)
    return None
