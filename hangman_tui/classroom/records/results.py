"""How each pupil did in one lesson and how hard each word was: as tables, and as a sheet."""

from collections.abc import Iterable
from contextlib import closing
from fractions import Fraction
from math import floor
from pathlib import Path
from typing import NamedTuple

from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.lesson import Lesson, Played
from hangman_tui.classroom.records.pupil_store import PupilStore
from hangman_tui.classroom.records.roll import name_key
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.game.players import Tally, tally_of
from hangman_tui.library.spreadsheet import Rows, save_sheets
from hangman_tui.notices import Notice
from hangman_tui.storage.round import Round
from hangman_tui.text.i18n import _


def rounded(value: Fraction) -> int:
    """Rounds a half up, as a spreadsheet does. Python's `round` takes it to the even number."""
    return floor(value + Fraction(1, 2))


class Standing(NamedTuple):
    pupil: Pupil
    rounds: list[Round]
    is_here: bool = False
    # What is wrong with the pupil's store.
    trouble: Notice | None = None

    @property
    def finished(self) -> list[Round]:
        return [played for played in self.rounds if played.over]

    @property
    def tally(self) -> Tally:
        return tally_of(self.rounds)


class WordResult(NamedTuple):
    """How the class did on one word, in the rounds that were played to their end."""

    word: str
    played: int
    won: int
    # The totals of all those rounds.
    misses: int
    hints: int
    lost_by: list[str]

    @property
    def hardness(self) -> tuple[float, ...]:
        counts = self.played - self.won, self.misses, self.hints
        return tuple(count / self.played for count in counts) if self.played else (-1,)

    @property
    def was_hard(self) -> bool:
        return max(self.hardness) > 0


def hardest_first(words: Iterable[str], tries: Iterable[tuple[Pupil, Played]]) -> list[WordResult]:
    """Rank the words by the share lost, then misses, then hints. Unplayed ones come last."""
    by_word: dict[str, list[tuple[Pupil, Played]]] = {word: [] for word in words}
    for pupil, played in tries:
        if played.won is not None:
            by_word[played.secret].append((pupil, played))
    results = [
        WordResult(
            word,
            played=len(rounds),
            won=sum(bool(played.won) for _pupil, played in rounds),
            misses=sum(played.lives_lost for _pupil, played in rounds),
            hints=sum(played.hinted for _pupil, played in rounds),
            lost_by=list(dict.fromkeys(pupil.name for pupil, played in rounds if not played.won)),
        )
        for word, rounds in by_word.items()
    ]
    return sorted(results, key=lambda result: result.hardness, reverse=True)


def table_of_words(results: Iterable[WordResult]) -> Rows:
    """A table that starts with its headings. A word that nobody played has no figures."""
    table: list[tuple[object, ...]] = [
        (_("Word"), _("Played"), _("Won"), _("Misses (average)"), _("Hints (total)"), _("Lost by"))
    ]
    for word, played, won, misses, hints, lost_by in results:
        if played:
            average = rounded(Fraction(10 * misses, played)) / 10
            table.append((word, played, won, average, hints, ", ".join(lost_by)))
        else:
            table.append((word, played, None, None, None, ""))
    return table


class Results(NamedTuple):
    lesson: Lesson
    standings: list[Standing]

    def hardest_first(self) -> list[WordResult]:
        tries = ((each.pupil, played) for each in self.standings for played in each.rounds)
        return hardest_first((entry.text for entry in self.lesson.deck.entries), tries)

    def _by_name(self) -> list[Standing]:
        return sorted(self.standings, key=lambda standing: name_key(standing.pupil.name))

    def table_of_words(self) -> Rows:
        return table_of_words(self.hardest_first())

    def table_of_pupils(self) -> Rows:
        table: list[tuple[object, ...]] = [
            (_("Name"), _("Played"), _("Won"), _("Points"), _("Words lost"))
        ]
        for each in self._by_name():
            lost = ", ".join(dict.fromkeys(x.secret for x in each.finished if not x.won))
            tally = each.tally
            table.append((each.pupil.name, len(each.finished), tally.won, tally.points, lost))
        return table

    def save(self, path: Path, *, replace: bool) -> Path:
        """Write a sheet. CSV holds one table, so the pupils' has their points for each word too."""
        words, (headings, *people) = self.table_of_words(), self.table_of_pupils()
        secrets = [row[0] for row in words[1:]]
        table = [(*headings, *secrets)]
        for row, standing in zip(people, self._by_name(), strict=True):
            tries = ([x.points for x in standing.finished if x.secret == word] for word in secrets)
            table.append((*row, *(sum(points) if points else None for points in tries)))
        return save_sheets({_("Pupils"): table, _("Words"): words}, path, replace=replace)


def stored_results(saved: SavedClass, lesson: Lesson) -> Results:
    standings = []
    for pupil in saved.pupils:
        with closing(PupilStore(saved.folder_of(pupil))) as store:
            standings.append(Standing(pupil, store.rounds_in(lesson), trouble=store.trouble))
    return Results(lesson, standings)
