"""One pupil's rounds of every lesson. They have a file of their own, which holds up nobody else."""

from pathlib import Path
from typing import NamedTuple

from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.game.session import local_now
from hangman_tui.game.validation import is_valid
from hangman_tui.notices import Notice, Topic
from hangman_tui.storage.round import Round
from hangman_tui.storage.store import FILE_NAME, Store

# The id of a round's lesson. Only a class of format 1 gave its rounds a seed, and other series.
_LESSON = "CASE seed WHEN '' THEN series ELSE '' END"
_OUTCOMES = f"""SELECT {_LESSON}, secret, won, CASE won WHEN 0 THEN lives ELSE misses END, hinted
    FROM rounds WHERE typeof(lives + misses + hinted) = 'integer' AND (won IN (0, 1) OR won IS NULL)
    ORDER BY changed"""


class Outcome(NamedTuple):
    """How a round went. A term's outcomes are read many times faster than its whole rounds."""

    secret: str
    won: bool | None
    lives_lost: int
    hinted: int


class PupilStore:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder / FILE_NAME, is_valid, self._note, local_now)
        self._was_damaged = any(folder.glob("*.damaged-*"))

    def _note(self, notice: Notice) -> None:
        self._was_damaged |= notice.topic in (Topic.DAMAGED_STORE, Topic.BAD_ROUND)

    @property
    def trouble(self) -> Notice | None:
        """What the teacher must know about this file."""
        failure = self.store.database.failure
        if failure and failure.topic is Topic.NOT_SAVING:
            return Notice(Topic.PUPIL_NOT_SAVING, cause=failure.values["cause"])
        return failure or (Notice(Topic.PUPIL_DAMAGED) if self._was_damaged else None)

    def rounds_in(self, lesson: Lesson) -> list[Round]:
        stored = self.store.select(f"WHERE {_LESSON} = ? ORDER BY changed", lesson.id)
        return lesson.counted(list(stored))

    def outcomes_in(self, lessons: list[Lesson]) -> list[list[Outcome]]:
        """For each lesson, how the rounds that count in it went."""
        stored: dict[str, list[Outcome]] = {}
        for lesson_id, secret, won, lives_lost, hinted in self.store.rows(_OUTCOMES):
            outcome = Outcome(secret, None if won is None else bool(won), lives_lost, hinted)
            stored.setdefault(lesson_id, []).append(outcome)
        # A pupil's store stays open during a lesson, and would keep all that was just read.
        self.store.rows("PRAGMA shrink_memory")
        return [lesson.counted(stored.get(lesson.id, [])) for lesson in lessons]

    def add_rounds_of(self, other: "PupilStore") -> None:
        """Raises unless the other file can be read, and this one written."""
        rounds = other.store.everything()
        other.store.database.fail_unless_saving()
        self.store.merge(rounds)
        self.store.database.fail_unless_saving()

    def delete_round(self, played: Round) -> None:
        self.store.rows("DELETE FROM rounds WHERE id = ?", played.id)

    def delete_lesson(self, lesson: Lesson) -> None:
        self.store.rows(f"DELETE FROM rounds WHERE {_LESSON} = ?", lesson.id)
        self.store.database.fail_unless_saving()

    def close(self) -> None:
        self.store.close()
