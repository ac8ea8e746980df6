"""The mark book: a row for each pupil, a column for each lesson, and the term's hardest words."""

from collections.abc import Sequence
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.lesson import Lesson, Played
from hangman_tui.classroom.records.pupil_store import Outcome, PupilStore
from hangman_tui.classroom.records.results import WordResult, hardest_first, rounded, table_of_words
from hangman_tui.classroom.records.roll import by_name
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.game.plan import CLASS_ROUNDS
from hangman_tui.library.spreadsheet import Rows, save_sheets
from hangman_tui.notices import Notice
from hangman_tui.text.i18n import _


def mark(lesson: Lesson, rounds: Sequence[Played]) -> int | None:
    """The percentage of the lesson's words that were won. None if it was never opened."""
    won = sum(bool(played.won) for played in rounds)
    return rounded(Fraction(100 * won, lesson.setup.rounds)) if rounds else None


class MarkRow(NamedTuple):
    pupil: Pupil
    # For each lesson.
    marks: list[int | None]
    outcomes: list[list[Outcome]]
    # What is wrong with the pupil's store.
    trouble: Notice | None


def _direction(lesson: Lesson) -> tuple[str, str]:
    return lesson.deck.language, lesson.deck.reverse_of


class MarkBook:
    def __init__(self, saved: SavedClass) -> None:
        self.saved = saved
        self.lessons = saved.lessons
        self.rows = [self._read(pupil) for pupil in by_name(saved.pupils)]

    def _read(self, pupil: Pupil) -> MarkRow:
        with closing(PupilStore(self.saved.folder_of(pupil))) as store:
            outcomes = store.outcomes_in(self.lessons)
            return MarkRow(pupil, list(map(mark, self.lessons, outcomes)), outcomes, store.trouble)

    def _by_direction(self) -> list[tuple[list[WordResult], list[Lesson]]]:
        """The words of each language and direction, with their lessons. The latest comes first."""
        ranked = []
        for direction in dict.fromkeys(map(_direction, reversed(self.lessons))):
            places = [n for n, each in enumerate(self.lessons) if _direction(each) == direction]
            lessons = [self.lessons[n] for n in places]
            words = (entry.text for lesson in lessons for entry in lesson.deck.entries)
            tries = ((row.pupil, x) for row in self.rows for n in places for x in row.outcomes[n])
            ranked.append((hardest_first(words, tries), lessons))
        return ranked

    def hardest(self) -> tuple[list[str], list[Lesson]]:
        """A lesson's worth of the term's hardest words, and the lessons that they are from.

        A lesson has one language and direction, so they are of the latest that had a hard word.
        """
        for results, lessons in self._by_direction():
            if words := [result.word for result in results if result.was_hard]:
                return words[:CLASS_ROUNDS], lessons
        return [], []

    def table(self, headings: Sequence[object]) -> Rows:
        """The marks, under one heading for each lesson."""
        return [(_("Name"), *headings), *((row.pupil.name, *row.marks) for row in self.rows)]

    def save(self, path: Path, *, replace: bool) -> Path:
        marks = self.table([f"{lesson.date} {lesson.title}" for lesson in self.lessons])
        words = [result for results, _lessons in self._by_direction() for result in results]
        words.sort(key=lambda result: result.hardness, reverse=True)
        sheets = {_("Marks"): marks, _("Words"): table_of_words(words)}
        return save_sheets(sheets, path, replace=replace)
