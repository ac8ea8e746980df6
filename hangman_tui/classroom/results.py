"""How each pupil did, and how hard each word was. All of it is derived from the stored rounds."""

from statistics import fmean
from typing import NamedTuple

from hangman_tui.classroom.pupil_game import PupilGame
from hangman_tui.classroom.saved_class import Pupil, SavedClass
from hangman_tui.notices import Notice
from hangman_tui.play.scoring import Tally, tally_of
from hangman_tui.progress.round import Round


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
    """Of the rounds that were played to their end."""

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
    """By the share of rounds lost, then by misses, then by hints. Unplayed words come last."""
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
