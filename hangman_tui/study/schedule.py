"""The words of study, and when each is due. Its days are those of `study_day`."""

from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from hangman_tui.library.ids import Pile
from hangman_tui.storage.decisions import Decisions, Fate
from hangman_tui.storage.round import Round, WordKey, is_text
from hangman_tui.storage.store import Store
from hangman_tui.study.cards import HAS_LEFT, Cards

_KEY = "language, secret, reverse_of"


class WordCounts(NamedTuple):
    known: int = 0
    learning: int = 0
    # Of both kinds.
    due: int = 0


class State(StrEnum):
    KNOWN = auto()
    LEARNING = auto()
    # These two have left study. See `Fate`.
    DROPPED = auto()
    REMOVED = auto()


class WordInStudy(NamedTuple):
    last_round: Round
    state: State
    # As YYYY-MM-DD. Empty if it has left study.
    due: str = ""


class Schedule:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cards = Cards(store)
        self.decisions = Decisions(store)

    def catch_up(self) -> None:
        """Work out the words that have been played since the last question."""
        self._cards.catch_up()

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
        query = f"SELECT {_KEY}, round FROM cards WHERE due <= ? ORDER BY due, changed"
        return {WordKey(*row[:3]): row[3] for row in self._rows(query, str(today)) if is_text(row)}

    def met(self) -> list[WordInStudy]:
        """The words that are in study. The one that is due first comes first."""
        query = (
            "SELECT round, known = 1, due FROM cards WHERE due IS NOT NULL ORDER BY due, changed"
        )
        rows = self._rows(query)
        rounds = {played.id: played for played in self._store.last_of_each_card("due IS NOT NULL")}
        return [
            WordInStudy(rounds[last], State.KNOWN if known else State.LEARNING, due)
            for last, known, due in rows
            if last in rounds and is_text([due])
        ]

    def left(self) -> list[WordInStudy]:
        """The words that have left study. The one that left last comes first."""
        self.catch_up()
        rounds = {played.word: played for played in self._store.last_of_each_card("due IS NULL")}
        return [
            WordInStudy(rounds[word], State(fate))
            for word, fate, _time in self.decisions.all()
            if word in rounds and fate is not Fate.RESTORED
        ]

    def words(self) -> set[WordKey]:
        """The keys of the words that are in study."""
        rows = self._rows(f"SELECT {_KEY} FROM cards WHERE due IS NOT NULL")
        return {WordKey(*row) for row in rows if is_text(row)}

    def has(self, word: WordKey) -> bool:
        """Whether it is in study. Every score asks, so this does not wait for the cards."""
        joined = "language = ? AND secret = ? AND won IS NOT NULL AND for_study"
        piles = self._store.rows(f"SELECT pile FROM rounds WHERE {joined}", *word[:2])
        has_joined = any(Pile.parse(str(pile)).reverse_of == word.reverse_of for (pile,) in piles)
        return has_joined and not self.has_left(word)

    def has_left(self, word: WordKey) -> bool:
        return bool(self._store.rows(HAS_LEFT, *word))

    def add(self, played: Round) -> None:
        """Bring the word of a finished round into study, or back into it."""
        self._store.mark_for_study(played)
        if self.has_left(played.word):
            self.restore([played.word])

    def remove(self, words: list[WordKey]) -> int:
        """Take words out of study because their list no longer has them. Gives how many left."""
        count = len(self.words().intersection(words)) if words else 0
        self.decisions.decide(Fate.REMOVED, words)
        return count

    def restore(self, words: list[WordKey]) -> int:
        """Bring words back into study, as far on as they were. Gives how many came."""
        self.decisions.decide(Fate.RESTORED, words)
        return len(self.words().intersection(words)) if words else 0

    def seen(self, language: str, reverse_of: str) -> set[str]:
        """The words that cannot be new: those that were met, or dropped."""
        these = "WHERE language = ?1 AND reverse_of = ?2"
        dropped = f"SELECT secret FROM decisions {these} AND fate = 'dropped'"
        rows = self._rows(f"SELECT secret FROM cards {these} UNION {dropped}", language, reverse_of)
        return {secret for (secret,) in rows}

    def introduced(self, language: str, reverse_of: str, day: date) -> set[str]:
        """The words that study brought in as new on that day."""
        query = "SELECT secret FROM cards WHERE introduced = ? AND language = ? AND reverse_of = ?"
        return {secret for (secret,) in self._rows(query, str(day), language, reverse_of)}

    def last_reviewed(self) -> dict[WordKey, bool]:
        """The words that were reviewed last, the latest first, with whether each was forgotten."""
        query = f"""SELECT {_KEY}, forgotten FROM cards INDEXED BY by_review
            WHERE due IS NOT NULL AND forgotten IS NOT NULL ORDER BY changed DESC LIMIT 200"""
        return {WordKey(*row[:3]): bool(row[3]) for row in self._rows(query) if is_text(row[:3])}
