"""When each word is due, worked out by FSRS from the stored rounds.

The table `cards` only caches that. Triggers note each word whose rounds have changed in
`changed_words`, so that no question here has to look at the whole history.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, NamedTuple

from hangman_tui.progress.round import Round, is_safe
from hangman_tui.progress.store import Store
from hangman_tui.progress.store_file import transaction

if TYPE_CHECKING:
    from fsrs import Card, Rating

SEVERAL_MISSES = 3
# A word is known once it is won without a hint this long after it was new, or last lost.
DAYS_TO_BE_KNOWN = 2


class WordCounts(NamedTuple):
    known: int = 0
    learning: int = 0
    # Of both kinds.
    due: int = 0


class _Word(NamedTuple):
    """What a word's rounds so far add up to."""

    card: Card
    since: date
    known: bool
    # The day on which practice brought it in as a new word, if it did.
    introduced: str


def rating(played: Round) -> Rating:
    from fsrs import Rating

    if not played.won:
        return Rating.Again
    return Rating.Hard if played.hinted or played.misses >= SEVERAL_MISSES else Rating.Good


def _after(word: _Word | None, rounds: Iterable[Round]) -> tuple[_Word | None, Round | None]:
    """The word after these further rounds, and the last of them."""
    from fsrs import Card, Scheduler

    # Reviews are counted in whole days, so the library's steps of minutes are not used.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    played = None
    for played in rounds:
        day = datetime.fromisoformat(played.changed).astimezone().date()
        if not word:
            introduced = str(day) if played.mode == "practice" else ""
            word = _Word(Card(1), since=day, known=False, introduced=introduced)
        moment = datetime.combine(day, time(), UTC)
        card = scheduler.review_card(word.card, rating(played), moment)[0]
        if played.won:
            proved = not played.hinted and (day - word.since).days >= DAYS_TO_BE_KNOWN
            word = word._replace(card=card, known=word.known or proved)
        else:
            # A word that was just lost can be practised at once.
            card.due = moment
            word = word._replace(card=card, since=day, known=False)
    return word, played


def _cached(row: tuple[Any, ...]) -> _Word | None:
    from fsrs import Card

    with suppress(ValueError, TypeError, KeyError):
        card, since, known, introduced = row
        return _Word(Card.from_dict(json.loads(card)), date.fromisoformat(since), known, introduced)
    return None


class Schedule:
    def __init__(self, store: Store) -> None:
        self._store = store

    def catch_up(self) -> None:
        """Bring the cards of the words that have been played since up to date."""
        if self._store.rows("SELECT 1 FROM changed_words LIMIT 1"):
            self._store.database.run(self._catch_up, None)

    def _catch_up(self, connection: Connection) -> None:
        query = "SELECT language, secret, min(changed) FROM changed_words GROUP BY language, secret"
        with transaction(connection):
            for language, secret, earliest in connection.execute(query).fetchall():
                # A damaged row can hold text that cannot be written back, or an impossible date.
                with suppress(ValueError, TypeError, ArithmeticError, AssertionError):
                    self._update(connection, language, secret, earliest)
            connection.execute("DELETE FROM changed_words")

    def _update(self, connection: Connection, language: str, secret: str, earliest: str) -> None:
        this_word = "language = ? AND secret = ?"
        # The card goes on from where it was, unless a round before its last one has changed.
        row = connection.execute(
            f"SELECT changed, card, since, known, introduced FROM cards WHERE {this_word}"
            " AND changed < ?",
            (language, secret, earliest),
        ).fetchone()
        word = row and _cached(row[1:])
        clauses = f"WHERE {this_word} AND changed > ? AND won IS NOT NULL AND player = 0"
        since = row[0] if word else ""
        rounds = self._store.select_in(
            connection, f"{clauses} ORDER BY changed", language, secret, since
        )
        before, (word, last) = word, _after(word, rounds)
        if not before:
            connection.execute(f"DELETE FROM cards WHERE {this_word}", (language, secret))
        if word and last:
            connection.execute(
                "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(language, secret, last.id, last.changed),
                    *(str(word.card.due.date()), word.known, word.introduced, str(word.since)),
                    json.dumps(word.card.to_dict()),
                ),
            )

    def _rows(self, query: str, *values: object) -> list[Any]:
        self.catch_up()
        return self._store.rows(query, *values)

    def count_due(self, today: date) -> int:
        return sum(
            n for (n,) in self._rows("SELECT count(*) FROM cards WHERE due <= ?", str(today))
        )

    def counts(self, today: date) -> WordCounts:
        rows = self._rows("SELECT count(*), total(known = 1) FROM cards WHERE due IS NOT NULL")
        words, known = map(int, rows[0] if rows else (0, 0))
        return WordCounts(known, words - known, self.count_due(today))

    def due(self, today: date) -> list[tuple[str, str, str]]:
        """The language, the secret and the id of the last round of each, the longest due first."""
        query = "SELECT language, secret, round FROM cards WHERE due <= ? ORDER BY due, changed"
        rows = self._rows(query, str(today))
        return [row for row in rows if all(type(cell) is str and is_safe(cell) for cell in row)]

    def seen(self, language: str) -> set[str]:
        query = "SELECT secret FROM cards WHERE language = ? AND due IS NOT NULL"
        return {secret for (secret,) in self._rows(query, language)}

    def introduced(self, language: str, day: date) -> list[str]:
        """The words that practice brought in as new on that day."""
        query = "SELECT secret FROM cards WHERE introduced = ? AND language = ?"
        return [secret for (secret,) in self._rows(query, str(day), language)]

    def retire(self, language: str, secret: str) -> None:
        """A word that has left its list is not due again, unless it is played again."""
        self._store.rows(
            "UPDATE cards SET due = NULL WHERE language = ? AND secret = ?", language, secret
        )
