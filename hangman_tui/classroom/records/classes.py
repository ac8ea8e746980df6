"""A teacher's classes: making a new one, finding the earlier ones, and deleting one."""

import secrets
from contextlib import suppress
from dataclasses import replace
from math import ceil
from pathlib import Path
from sqlite3 import Connection, Error

from msgspec import structs

from hangman_tui.classroom.records.results import Standing, hardest_first
from hangman_tui.classroom.records.saved_class import (
    ClassSetup,
    Hosting,
    SavedClass,
    delete_folder,
    load_all,
)
from hangman_tui.game.answers import entries_that_fit
from hangman_tui.game.chosen_words import ChosenWords
from hangman_tui.game.order import SeededOrder
from hangman_tui.game.plan import CLASS_ROUNDS, Plan
from hangman_tui.game.rules import LEVELS
from hangman_tui.game.session import Session
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import ALL_LISTS, Pile
from hangman_tui.notices import ClassError, Topic
from hangman_tui.storage.round import new_id
from hangman_tui.storage.store_file import connect, hold_lock
from hangman_tui.text import names
from hangman_tui.text.i18n import _

# Digits, because every keyboard has them, whatever its alphabet.
CODE_DIGITS = 8


def _folder(session: Session) -> Path:
    return session.data.absolute() / "classes"


def _new_folder(session: Session) -> Path:
    return _folder(session) / f"{session.today}-{secrets.token_hex(3)}"


def _title(plan: Plan, deck: Deck) -> str:
    if not deck.is_own:
        language = names.language(plan.language or deck.language)
        return f"{language} › {names.category(plan.category or ALL_LISTS)}"
    units = {entry.category for entry in deck.entries}
    unit = units.pop() if len(units) == 1 else ""
    return f"{deck.name} › {unit}" if unit else deck.name


def new_class(plan: Plan, session: Session) -> SavedClass:
    """Draw the words of a new class. It is first written when it is hosted."""
    rules, deck = session.rules_for(plan), ChosenWords(plan, session).to_deal
    setup = ClassSetup(
        seed=plan.seed or new_id(),
        rounds=plan.rounds or min(CLASS_ROUNDS, len(deck.entries)),
        lives=plan.lives or LEVELS[rules.level].lives,
        level=rules.level,
        easy_accents=rules.easy_accents,
        picture=session.preferences.for_game(rules.level).picture,
        meanings=session.preferences.for_game(shared=True).meanings,
    )
    order = SeededOrder(deck, setup.seed)
    piles: dict[Pile, list[Entry]] = {}
    for drawn in dict.fromkeys(order.draw() for _round in range(setup.rounds)):
        piles.setdefault(drawn.pile, []).append(drawn.entry)
    # Of the rest of an own list, it keeps what else a pupil may rightly answer.
    clues = [entry.clue for pile in piles.values() for entry in pile if deck.is_own]
    fitting = entries_that_fit(deck.whole or deck.entries, clues, in_reverse=bool(deck.reverse_of))
    return SavedClass(
        folder=_new_folder(session),
        title=_title(plan, deck),
        code=f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}",
        deck=Deck(deck.language, deck.alphabet, piles, deck.name, whole=fitting),
        setup=setup,
        hosting=Hosting(),
        last_hosted=session.now(),
        pupils=[],
    )


def hardest_again(saved: SavedClass, standings: list[Standing], session: Session) -> SavedClass:
    """A new class of the harder half of the played words, for the same pupils and code."""
    played = [result for result in hardest_first(saved, standings) if result.played]
    hard = {result.word for result in played[: ceil(len(played) / 2)] if any(result.hardness)}
    if not hard:
        raise ClassError(Topic.NO_HARD_WORDS)
    piles = {name: [e for e in pile if e.text in hard] for name, pile in saved.deck.piles.items()}
    ending = " › " + _("Hardest words")
    return replace(
        saved,
        folder=_new_folder(session),
        title=saved.title.removesuffix(ending) + ending,
        deck=saved.deck._replace(piles=piles),
        setup=structs.replace(saved.setup, rounds=len(hard)),
        pupils=[structs.replace(pupil, order=new_id()) for pupil in saved.pupils],
        ended=False,
        is_stored=False,
    )


def earlier_classes(session: Session) -> list[SavedClass]:
    """The one that was hosted last comes first."""
    return load_all(_folder(session), session.notices.add)


def lock(saved: SavedClass) -> Connection:
    """Keeps other copies of the game from changing the class, until it is closed.

    SQLite's lock is the one that works on every system, and ends with a killed process.
    """
    if saved.is_stored and not saved.folder.exists():
        raise ClassError(Topic.CLASS_DELETED)
    try:
        saved.folder.mkdir(parents=True, exist_ok=True)
        connection = connect(saved.folder / "host.lock", wait=0)
    except (OSError, Error) as error:
        cause = getattr(error, "strerror", error)
        raise ClassError(Topic.UNWRITABLE, path=saved.folder, cause=cause) from error
    with suppress(Error):
        hold_lock(connection)
        return connection
    connection.close()
    raise ClassError(Topic.ALREADY_HOSTED)


def delete_class(saved: SavedClass) -> None:
    # Windows cannot delete an open file, so the lock is only tried.
    lock(saved).close()
    delete_folder(saved.folder)
