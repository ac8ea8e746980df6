"""What the player has decided about a word of study. The rounds cannot tell that."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from sqlite3 import Connection
from typing import NamedTuple

from hangman_tui.storage.round import WordKey, is_text, timestamp
from hangman_tui.storage.store import Store


class Fate(StrEnum):
    # It stays out of study, even if a list has it.
    DROPPED = auto()
    # It left with its list, or from it, and comes back with a list that has it.
    REMOVED = auto()
    # It is back in study. This is stored so that an older export cannot undo it.
    RESTORED = auto()


class Decision(NamedTuple):
    word: WordKey
    fate: Fate
    # The same for words that were decided on together. Empty if it is not known.
    time: str


_UPSERT = """INSERT INTO decisions VALUES (?, ?, ?, ?, ?) ON CONFLICT (language, secret, reverse_of)
    DO UPDATE SET fate = excluded.fate, time = excluded.time"""
_IS_LATER = "(excluded.time, excluded.fate = 'dropped') > (time, fate = 'dropped')"


class Decisions:
    """The stored decisions. Only the last one about each word is kept."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Decision]:
        """The latest first."""
        rows = self._store.rows("SELECT * FROM decisions ORDER BY time DESC, secret")
        sound = (row for row in rows if is_text(row) and row[3] in tuple(Fate))
        return [Decision(WordKey(*key), Fate(fate), time) for *key, fate, time in sound]

    def removed(self) -> list[WordKey]:
        return [each.word for each in self.all() if each.fate is Fate.REMOVED]

    def removed_with(self, word: WordKey) -> list[WordKey]:
        """The other words that left study by the same change to a list."""
        removals = {each.word: each.time for each in self.all() if each.fate is Fate.REMOVED}
        time = removals.pop(word, "")
        return [other for other in removals if time and removals[other] == time]

    def decide(self, fate: Fate, words: Iterable[WordKey]) -> None:
        now = timestamp(self._store.now())
        self._write(_UPSERT, [Decision(word, fate, now) for word in words])

    def merge(self, decisions: list[Decision]) -> None:
        """Take over those that are later than our own."""
        self._write(f"{_UPSERT} WHERE {_IS_LATER}", decisions)

    def follow(self, moved: Mapping[WordKey, WordKey]) -> None:
        """Move decisions to words' new languages, unless the word is studied there already."""
        rename = """UPDATE OR REPLACE decisions SET language = ?1, secret = ?2, reverse_of = ?3
            WHERE (language, secret, reverse_of) = (?4, ?5, ?6) AND NOT EXISTS (
                SELECT 1 FROM cards WHERE (language, secret, reverse_of) = (?1, ?2, ?3)
            )"""
        pairs = [(*new, *old) for old, new in moved.items()]
        self._store.change(lambda db: db.executemany(rename, pairs))

    def _write(self, statement: str, decisions: list[Decision]) -> None:
        def write(connection: Connection) -> None:
            for word, fate, time in decisions:
                if connection.execute(statement, (*word, fate, time)).rowcount:
                    connection.execute("INSERT INTO changed_words VALUES (?, ?, '')", word[:2])

        if decisions:
            self._store.change(write)
