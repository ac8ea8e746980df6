"""Levels, points and tallies."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from hangman_tui.engine.game import ClueTime
from hangman_tui.engine.state import GameState
from hangman_tui.settings import KIDS
from hangman_tui.storage.round import Round


class Level(NamedTuple):
    lives: int
    hints: int
    clue_time: ClueTime
    factor: int


LEVELS = {
    KIDS: Level(10, 3, "start", 1),
    "easy": Level(8, 3, "start", 1),
    "normal": Level(6, 2, "request", 2),
    "hard": Level(5, 0, "end", 3),
}


def points(state: GameState, level: str) -> int:
    if not state.won:
        return 0
    earned = 50 + 10 * state.lives_left - 15 * len(state.hinted) - 10 * state.clue_asked
    return max(earned, 10) * LEVELS[level].factor


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    points: int = 0

    def after(self, played: Round) -> "Tally":
        won = bool(played.won)
        return Tally(self.won + won, self.lost + (not won), self.points + played.points)


def tally_of(rounds: Iterable[Round]) -> Tally:
    """Of those that have ended."""
    return reduce(Tally.after, (played for played in rounds if played.over), Tally())
