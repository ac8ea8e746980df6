"""Keeps the table `cards` up to date. It caches what each word's rounds add up to.

Triggers note each word whose rounds have changed in `changed_words`, so that only those are worked
out again. A round that is dated in the future is postponed: it counts once its day has come.
"""

from __future__ import annotations

import json
from contextlib import suppress
from itertools import dropwhile
from sqlite3 import Connection
from typing import TYPE_CHECKING

from hangman_tui.library.ids import Pile
from hangman_tui.storage.days import study_day
from hangman_tui.storage.round import Round, WordKey
from hangman_tui.storage.store import Store
from hangman_tui.storage.store_file import transaction
from hangman_tui.study.recall import can_be_studied, is_clean

if TYPE_CHECKING:
    from hangman_tui.study.memory import Memory

_THIS_TEXT = "language = ? AND secret = ?"
_THIS_WORD = f"{_THIS_TEXT} AND reverse_of = ?"
HAS_LEFT = f"SELECT 1 FROM decisions WHERE {_THIS_WORD} AND fate != 'restored'"
_OUT_OF_DATE = """SELECT language, secret, changed FROM changed_words
    UNION ALL SELECT language, secret, '' FROM cards WHERE changed > ?1
    UNION ALL SELECT language, secret, '' FROM cards WHERE postponed <= ?1"""
_WRITE = "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


def _cached(connection: Connection, word: WordKey, earliest: str) -> tuple[Memory | None, str]:
    """The card and the time of its last round, unless a round before that one has changed."""
    columns = "card, known, introduced, forgotten, changed"
    query = f"SELECT {columns} FROM cards WHERE {_THIS_WORD} AND changed < ?"
    for card, known, introduced, forgotten, changed in connection.execute(query, (*word, earliest)):
        from fsrs import Card

        from hangman_tui.study.memory import Memory

        with suppress(ValueError, TypeError, KeyError):
            return Memory(Card.from_dict(json.loads(card)), known, introduced, forgotten), changed
    return None, ""


class Cards:
    def __init__(self, store: Store) -> None:
        self._store = store

    def catch_up(self) -> None:
        future = self._store.future
        if self._store.rows(f"{_OUT_OF_DATE} LIMIT 1", future):
            self._store.database.run(lambda db: self._catch_up(db, future), None)

    def _catch_up(self, connection: Connection, future: str) -> None:
        query = f"SELECT language, secret, min(changed) FROM ({_OUT_OF_DATE}) GROUP BY 1, 2"
        with transaction(connection):
            for language, secret, earliest in connection.execute(query, [future]).fetchall():
                # A damaged row can hold text that cannot be written back, or an impossible date.
                with suppress(ValueError, TypeError, ArithmeticError, AssertionError):
                    for word in self._words(connection, language, secret, earliest):
                        self._update(connection, word, earliest, future)
            connection.execute("DELETE FROM changed_words")

    def _words(
        self, connection: Connection, language: str, secret: str, earliest: str
    ) -> set[WordKey]:
        """The words with this text: one for each direction in which it is studied."""
        cards = f"SELECT reverse_of FROM cards WHERE {_THIS_TEXT}"
        joined = "changed >= ? AND won IS NOT NULL AND for_study"
        rounds = f"SELECT pile FROM rounds WHERE {_THIS_TEXT} AND {joined}"
        directions = [reverse_of for (reverse_of,) in connection.execute(cards, (language, secret))]
        piles = connection.execute(rounds, (language, secret, earliest))
        directions += [Pile.parse(str(pile)).reverse_of for (pile,) in piles]
        return {WordKey(language, secret, reverse_of) for reverse_of in directions}

    def _rounds(self, connection: Connection, word: WordKey, since: str) -> list[Round]:
        """The word's rounds that count, after that time or else since it came into study."""
        clauses = f"WHERE {_THIS_TEXT} AND changed > ? AND won IS NOT NULL ORDER BY changed"
        stored = self._store.select_in(connection, clauses, word.language, word.text, since)
        rounds = (each for each in stored if each.word == word and can_be_studied(each))
        return list(rounds if since else dropwhile(lambda each: not each.for_study, rounds))

    def _update(self, connection: Connection, word: WordKey, earliest: str, future: str) -> None:
        # FSRS is slow to import, and most launches have no card to work out.
        from hangman_tui.study.memory import after

        memory, changed = _cached(connection, word, earliest)
        if not (rounds := self._rounds(connection, word, changed)):
            if not memory:
                connection.execute(f"DELETE FROM cards WHERE {_THIS_WORD}", word)
            return
        for played in (each for each in rounds if each.changed <= future):
            memory = after(memory, played, is_clean=is_clean(played))
            changed = played.changed
        postponed = next((each.changed for each in rounds if each.changed > future), None)
        day = memory.card.due.date() if memory else study_day(self._store.now())
        due = None if connection.execute(HAS_LEFT, word).fetchone() else str(day)
        facts = (*memory[1:], json.dumps(memory.card.to_dict())) if memory else (0, "", None, None)
        connection.execute(_WRITE, (*word, rounds[-1].id, changed, postponed, due, *facts))
