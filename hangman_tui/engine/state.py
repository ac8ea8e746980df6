"""Moves, and the snapshot that each one gives."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    LETTER = auto()
    ANSWER = auto()
    HINT = auto()
    CLUE = auto()
    GIVE_UP = auto()


class Move(NamedTuple):
    kind: Kind
    text: str = ""


class Outcome(Enum):
    """What the last move did."""

    START = auto()
    HIT = auto()
    MISS = auto()
    REPEATED = auto()
    RIGHT_ANSWER = auto()
    WRONG_ANSWER = auto()
    REPEATED_ANSWER = auto()
    WRONG_LENGTH = auto()
    HINT = auto()
    CLUE = auto()
    GAVE_UP = auto()


# Not a dataclass: importing that module is a fifth of the plain mode's start-up.
class GameState(NamedTuple):
    """All that a screen needs. A hidden cell is None, so a snapshot gives nothing away."""

    cells: tuple[str | None, ...]
    keys: str
    lives: int
    lives_left: int
    hints_left: int
    hits: str = ""
    misses: str = ""
    hinted: str = ""
    wrong_answers: tuple[str, ...] = ()
    has_clue: bool = False
    clue: str | None = None
    clue_asked: bool = False
    moves: tuple[Move, ...] = ()
    outcome: Outcome = Outcome.START
    guess: str = ""
    opened: int = 0
    answer: str | None = None

    @property
    def masked(self) -> str:
        return "".join(cell or "_" for cell in self.cells)

    @property
    def won(self) -> bool:
        return None not in self.cells

    @property
    def over(self) -> bool:
        return self.won or self.lives_left == 0 or self.outcome is Outcome.GAVE_UP

    @property
    def right(self) -> int:
        return len(self.hits) + (self.outcome is Outcome.RIGHT_ANSWER)

    @property
    def wrong(self) -> int:
        return len(self.misses) + len(self.wrong_answers)

    def __str__(self) -> str:
        board = f"{self.masked}  lives: {self.lives_left}/{self.lives}"
        if self.misses:
            board += f"  missed: {' '.join(self.misses)}"
        return f"{board}\n{'won' if self.won else 'lost'}: {self.answer}" if self.over else board
