"""The levels, the rules that a game is played by, and the points of a round."""

from typing import NamedTuple

from hangman_tui.engine.game import ClueTime
from hangman_tui.engine.state import GameState
from hangman_tui.game.climb import height_for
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


class Rules(NamedTuple):
    """What a game takes from the flags and the settings. `Session.rules_for` works them out."""

    level: str = "normal"
    easy_accents: bool = False


def points(state: GameState, played: Round) -> int:
    if not state.won:
        return 0
    if played.risk:
        return height_for(played.risk, clue_asked=state.clue_asked)
    earned = 50 + 10 * state.lives_left - 15 * len(state.hinted) - 10 * state.clue_asked
    return max(earned, 10) * LEVELS[played.level].factor
