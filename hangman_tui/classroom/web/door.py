"""Who may come into a lesson, who waits for the teacher, and who was sent away."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import limits
from hangman_tui.notices import ClassError, Notice, Topic


class Newcomer(NamedTuple):
    """A browser that waits for the teacher to give it a seat."""

    token_hash: str
    name: str
    # The pupil whose seat this browser has had before, if it asks for that one.
    known_as: Pupil | None = None
    # The pupil who has words left in this browser, if any.
    after: Pupil | None = None


class Admit(NamedTuple):
    newcomer: Newcomer
    # None for a new pupil.
    as_pupil: Pupil | None


class TurnAway(NamedTuple):
    newcomer: Newcomer


class Door:
    def __init__(self, saved: SavedClass) -> None:
        self._saved = saved
        # By the hash of each token that opens no seat for now: its wait, or why it was sent away.
        self._outside: dict[str, Newcomer | Topic] = {}

    @property
    def waiting(self) -> list[Newcomer]:
        return [each for each in list(self._outside.values()) if isinstance(each, Newcomer)]

    @property
    def is_for_anyone(self) -> bool:
        """Whether the code is enough to join. The first lesson makes the roll."""
        return len(self._saved.lessons) == 1

    @property
    def _most_pupils(self) -> int:
        return self._saved.hosting.max_pupils or limits.USUAL_PUPILS

    def holds(self, token_hash: str) -> Newcomer | Topic | None:
        return self._outside.get(token_hash)

    def refusal(self) -> Notice | None:
        """Why no name is taken, if so. A full roll still lets a pupil with a new phone wait."""
        if self._saved.ended:
            return Notice(Topic.LESSON_ENDED)
        if not self._saved.door_open:
            return Notice(Topic.DOOR_CLOSED)
        if len(self.waiting) >= self._most_pupils:
            return Notice(Topic.TOO_MANY_WAITING)
        return self._if_full() if self.is_for_anyone else None

    def _if_full(self) -> Notice | None:
        is_full = len(self._saved.pupils) >= self._most_pupils
        return Notice(Topic.CLASS_FULL, limit=self._most_pupils) if is_full else None

    def check_for_room(self) -> None:
        if full := self._if_full():
            raise ClassError.of(full)

    def hold(self, newcomer: Newcomer) -> None:
        self._outside[newcomer.token_hash] = newcomer

    def send_away(self, token_hashes: Sequence[str], reason: Topic) -> None:
        self._outside |= dict.fromkeys(token_hashes, reason)

    def forget(self, token_hashes: Sequence[str]) -> None:
        for token_hash in token_hashes:
            self._outside.pop(token_hash, None)

    def forget_all_who_wait(self) -> None:
        self.forget([newcomer.token_hash for newcomer in self.waiting])
