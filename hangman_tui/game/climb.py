"""The rules of the climb, in which one set of lives lasts from word to word.

A climb stores nothing of its own. Its height, lives and hints follow from its last round, so they
stay right when the rounds that two computers added to one climb are merged.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_tui.engine.game import ClueTime
from hangman_tui.engine.state import Kind
from hangman_tui.settings import KIDS
from hangman_tui.storage.round import Round

HIGHEST_RISK = 5
# The top is this many words up, unless the list has fewer.
MOST_WORDS = 50
_METRES_PER_RISK = 10
_WORDS_PER_RISK = 4
# How much riskier the harder of the two words on offer is.
_BOLDER_BY = 2
# Up to this risk the words are common ones.
GENTLE_RISK = 2
# The lives that a win gives back, for each risk.
LIVES_BACK = {1: 4, 2: 3, 3: 3, 4: 1, 5: 1}


class ClimbLevel(NamedTuple):
    lives: int
    # The highest risk at which the clue shows without being asked for.
    free_clues: int


CLIMB_LEVELS = {
    KIDS: ClimbLevel(10, HIGHEST_RISK),
    "easy": ClimbLevel(10, 3),
    "normal": ClimbLevel(10, 2),
    "hard": ClimbLevel(7, 1),
}


def starting_lives(level: str, given: int | None) -> int:
    """The lives that a climb begins with. They may be `given` by a flag."""
    return given or CLIMB_LEVELS[level].lives


def height_for(risk: int, *, clue_asked: bool = False) -> int:
    """The height that a word adds. It is stored as the round's points."""
    return risk * _METRES_PER_RISK // (2 if clue_asked else 1)


def clue_time(risk: int, level: str) -> ClueTime:
    return "start" if risk <= CLIMB_LEVELS[level].free_clues else "request"


def is_perfect(played: Round) -> bool:
    """Whether it was won with no miss and no help, which earns a hint and one more life."""
    asked = any(move.kind in (Kind.HINT, Kind.CLUE) for move in played.moves)
    return bool(played.won) and not (played.misses or asked)


def lives_back(played: Round) -> int:
    """The lives that a round gives back. They never fill the figure beyond its first lives."""
    earned = LIVES_BACK[played.risk] + is_perfect(played)
    return min(earned, played.lives_spent + played.misses) if played.won else 0


class Climb(NamedTuple):
    # Those that have ended, in order.
    rounds: Sequence[Round]
    # The height to beat, which another climb has reached. It is 0 before the first.
    best: int

    @property
    def height(self) -> int:
        return self.rounds[-1].height if self.rounds else 0

    @property
    def has_fallen(self) -> bool:
        return any(not played.won for played in self.rounds)

    @property
    def is_at_the_top(self) -> bool:
        return any(played.won and n >= played.rounds for n, played in enumerate(self.rounds, 1))

    @property
    def is_record(self) -> bool:
        return self.height > self.best > 0

    @property
    def just_passed_the_best(self) -> bool:
        return self.is_record and not self._replace(rounds=self.rounds[:-1]).is_record

    @property
    def lives_spent(self) -> int:
        if not self.rounds:
            return 0
        last = self.rounds[-1]
        return last.lives_spent + last.misses - lives_back(last)

    @property
    def hints_left(self) -> int:
        last = self.rounds[-1]
        return last.hints - last.hinted + is_perfect(last)

    @property
    def risks(self) -> list[int]:
        """The risks of the words to pick from next. There is no choice of the first word."""
        if self.has_fallen or self.is_at_the_top:
            return []
        safer = min(1 + len(self.rounds) // _WORDS_PER_RISK, HIGHEST_RISK - 1)
        return [safer, min(safer + _BOLDER_BY, HIGHEST_RISK)] if self.rounds else [safer]
