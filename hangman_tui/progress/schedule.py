"""When each word is due, worked out by FSRS from the stored rounds.

The table `cards` only caches that. Triggers note each word whose rounds have changed in
`changed_words`, so that no question here has to look at the whole history.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, NamedTuple

from hangman_tui.progress.days import day_of
from hangman_tui.progress.round import Round, WordKey, is_safe, split_pile
from hangman_tui.progress.store import Store
from hangman_tui.progress.store_file import transaction

if TYPE_CHECKING:
    from fsrs import Card, Rating

SEVERAL_MISSES = 3
# A word is known once it is won without a hint this long after it was new, or last lost.
DAYS_TO_BE_KNOWN = 2
_THIS_TEXT = "language = ? AND secret = ?"
_THIS_WORD = f"{_THIS_TEXT} AND reverse_of = ?"
_NOT_DUE = f"UPDATE cards SET due = NULL WHERE {_THIS_WORD}"


class WordCounts(NamedTuple):
    known: int = 0
    learning: int = 0
    # Of both kinds.
    due: int = 0


class MetWord(NamedTuple):
    last_round: Round
    known: bool
    # As YYYY-MM-DD.
    due: str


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
        day = day_of(played)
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


def _is_text(row: tuple[Any, ...]) -> bool:
    return all(type(cell) is str and is_safe(cell) for cell in row)


def _cached(row: tuple[Any, ...]) -> _Word | None:
    from fsrs import Card

    with suppress(ValueError, TypeError, KeyError):
        card, since, known, introduced = row
        return _Word(Card.from_dict(json.loads(card)), date.fromisoformat(since), known, introduced)
    return None


class Schedule:
    def __init__(self, store: Store, is_homework: Callable[[Round], bool]) -> None:
        """Only the rounds that pass `is_homework` count. Its days are those of `study_day`."""
        self._store = store
        self._is_homework = is_homework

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
                    for word in self._words(connection, language, secret, earliest):
                        self._update(connection, word, earliest)
            connection.execute("DELETE FROM changed_words")

    def _words(
        self, connection: Connection, language: str, secret: str, earliest: str
    ) -> set[WordKey]:
        """A text has a card for each direction in which it is played."""
        cards = f"SELECT reverse_of FROM cards WHERE {_THIS_TEXT}"
        rounds = f"SELECT pile FROM rounds WHERE {_THIS_TEXT} AND changed >= ? AND won IS NOT NULL"
        directions = [reverse_of for (reverse_of,) in connection.execute(cards, (language, secret))]
        piles = connection.execute(rounds, (language, secret, earliest))
        directions += [split_pile(str(pile)).reverse_of for (pile,) in piles]
        return {WordKey(language, secret, reverse_of) for reverse_of in directions}

    def _update(self, connection: Connection, key: WordKey, earliest: str) -> None:
        # The card goes on from where it was, unless a round before its last one has changed.
        row = connection.execute(
            f"SELECT changed, card, since, known, introduced FROM cards WHERE {_THIS_WORD}"
            " AND changed < ?",
            (*key, earliest),
        ).fetchone()
        word = row and _cached(row[1:])
        clauses = f"WHERE {_THIS_TEXT} AND changed > ? AND won IS NOT NULL AND player = 0"
        since = row[0] if word else ""
        rounds = self._store.select_in(
            connection, f"{clauses} ORDER BY changed", key.language, key.text, since
        )
        counted = (each for each in rounds if each.word == key and self._is_homework(each))
        before, (word, last) = word, _after(word, counted)
        if not before:
            connection.execute(f"DELETE FROM cards WHERE {_THIS_WORD}", key)
        dropped = connection.execute(f"SELECT 1 FROM dropped WHERE {_THIS_WORD}", key).fetchone()
        if word and last:
            due = None if dropped else str(word.card.due.date())
            connection.execute(
                "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(*key, last.id, last.changed),
                    *(due, word.known, word.introduced, str(word.since)),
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

    def due(self, today: date) -> dict[WordKey, str]:
        """The id of the last round of each, the longest due first."""
        query = "SELECT language, secret, reverse_of, round FROM cards WHERE due <= ?"
        rows = self._rows(f"{query} ORDER BY due, changed", str(today))
        return {WordKey(*row[:3]): row[3] for row in rows if _is_text(row)}

    def met(self) -> list[MetWord]:
        """The words that the player has met. The one that is due first comes first."""
        query = (
            "SELECT round, known = 1, due FROM cards WHERE due IS NOT NULL ORDER BY due, changed"
        )
        rows = self._rows(query)
        rounds = {played.id: played for played in self._store.last_of_each_card()}
        return [
            MetWord(rounds[last], bool(known), due)
            for last, known, due in rows
            if last in rounds and _is_text((due,))
        ]

    def seen(self, language: str, reverse_of: str) -> set[str]:
        """The words that cannot be new: those that were met, or dropped."""
        these = "WHERE language = ?1 AND reverse_of = ?2"
        query = f"SELECT secret FROM cards {these} AND due IS NOT NULL"
        rows = self._rows(f"{query} UNION SELECT secret FROM dropped {these}", language, reverse_of)
        return {secret for (secret,) in rows}

    def introduced(self, language: str, reverse_of: str, day: date) -> set[str]:
        """The words that study brought in as new on that day."""
        query = "SELECT secret FROM cards WHERE introduced = ? AND language = ? AND reverse_of = ?"
        return {secret for (secret,) in self._rows(query, str(day), language, reverse_of)}

    def retire(self, word: WordKey) -> None:
        """A word that has left its list is not due again, unless it is played again."""
        self._store.rows(_NOT_DUE, *word)

    def drop(self, *words: WordKey) -> None:
        """For good: playing them again does not bring them back."""

        def write(connection: Connection) -> None:
            with transaction(connection):
                connection.executemany("INSERT OR IGNORE INTO dropped VALUES (?, ?, ?)", words)
                connection.executemany(_NOT_DUE, words)

        self._store.database.run(write, None)

    def dropped(self) -> list[WordKey]:
        rows = self._store.rows("SELECT language, secret, reverse_of FROM dropped")
        return [WordKey(*row) for row in rows if _is_text(row)]
