"""How each pupil did and how hard each word was: as tables, and as a sheet."""

from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from hangman_tui.classroom.records.saved_class import Pupil, SavedClass
from hangman_tui.classroom.web.pupil_game import PupilGame
from hangman_tui.game.players import Tally, tally_of
from hangman_tui.library.spreadsheet import Rows, save_sheets
from hangman_tui.notices import Notice
from hangman_tui.storage.round import Round
from hangman_tui.text.i18n import _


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
    lost_by: list[str]
    # On average.
    misses: float
    hints: int

    @property
    def won(self) -> int:
        return self.played - len(self.lost_by)

    @property
    def hardness(self) -> tuple[float, ...]:
        if not self.played:
            return (-1,)
        return len(self.lost_by) / self.played, self.misses, self.hints / self.played


def stored_standings(saved: SavedClass) -> list[Standing]:
    games = {pupil: PupilGame(saved, pupil) for pupil in saved.pupils}
    return [Standing(pupil, game.rounds, trouble=game.trouble) for pupil, game in games.items()]


def hardest_first(saved: SavedClass, standings: list[Standing]) -> list[WordResult]:
    """Rank the words by the share lost, then misses, then hints. Unplayed ones come last."""
    by_word: dict[str, list[tuple[str, Round]]] = {entry.text: [] for entry in saved.deck.entries}
    for standing in standings:
        for played in standing.finished:
            by_word.setdefault(played.secret, []).append((standing.pupil.name, played))
    results = [
        WordResult(
            word,
            played=len(tries),
            lost_by=[name for name, played in tries if not played.won],
            misses=fmean([played.lives_lost for _name, played in tries] or [0]),
            hints=sum(played.hinted for _name, played in tries),
        )
        for word, tries in by_word.items()
    ]
    return sorted(results, key=lambda result: result.hardness, reverse=True)


class ResultTables(NamedTuple):
    """The results as two tables, each of which starts with its headings."""

    words: Rows
    pupils: Rows


def result_tables(saved: SavedClass, standings: list[Standing]) -> ResultTables:
    words: list[tuple[object, ...]] = [
        (x.word, x.played, x.won, round(x.misses, 1), x.hints, ", ".join(x.lost_by))
        for x in hardest_first(saved, standings)
    ]
    people: list[tuple[object, ...]] = []
    for each in sorted(standings, key=lambda standing: standing.pupil.name.casefold()):
        lost = ", ".join(played.secret for played in each.finished if not played.won)
        people.append(
            (each.pupil.name, len(each.finished), each.tally.won, each.tally.points, lost)
        )
    return ResultTables(
        [(_("Word"), _("Played"), _("Won"), _("Misses"), _("Hints"), _("Lost by")), *words],
        [(_("Name"), _("Played"), _("Won"), _("Points"), _("Words lost")), *people],
    )


def save_results(
    saved: SavedClass, standings: list[Standing], path: Path, *, replace: bool
) -> Path:
    """Write a sheet. CSV holds one table, so the pupils' has their points for each word too."""
    words, (headings, *people) = result_tables(saved, standings)
    secrets = [row[0] for row in words[1:]]
    finished = {standing.pupil.name: standing.finished for standing in standings}
    table = [(*headings, *secrets)]
    for row in people:
        tries = ([x.points for x in finished[str(row[0])] if x.secret == word] for word in secrets)
        table.append((*row, *(sum(points) if points else None for points in tries)))
    return save_sheets({_("Pupils"): table, _("Words"): words}, path, replace=replace)
