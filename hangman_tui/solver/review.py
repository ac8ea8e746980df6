"""Goes over a round move by move, to tell skill from luck."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.game import Hangman
from hangman_tui.engine.state import Kind, Move
from hangman_tui.solver.solver import Solver

# A guess is sound if its chance is at least this share of that of the engine's choice.
_SOUND = 0.8
_FEW_WORDS = 6


class Verdict(Enum):
    SKILL = auto()
    UNLUCKY = auto()
    LUCKY = auto()
    RISKY = auto()
    HINT = auto()
    # A hit while the clue showed, which says more about knowing the word than about guessing.
    CLUE = auto()


class ReviewedMove(NamedTuple):
    move: Move
    # How many words fitted the board before it, and after it.
    possible: int
    left: int
    chance: float
    hit: bool
    choice: str
    choice_chance: float
    # The words that were still possible, if they were few.
    words: Sequence[str]
    had_clue: bool

    @property
    def sound(self) -> bool:
        return self.chance >= _SOUND * self.choice_chance

    @property
    def verdict(self) -> Verdict:
        if self.move.kind is Kind.HINT:
            return Verdict.HINT
        if self.hit and self.had_clue:
            return Verdict.CLUE
        if self.sound:
            return Verdict.SKILL if self.hit else Verdict.UNLUCKY
        return Verdict.LUCKY if self.hit else Verdict.RISKY


def review(
    game: Hangman, moves: Iterable[Move], words: list[str], alphabet: Alphabet
) -> list[ReviewedMove]:
    """Judge each move, by making it on a game that has not begun. `words` include its secret."""
    solver, steps = Solver(words, alphabet), []
    for move in moves:
        before = game.state
        after = game.play(move)
        if move.kind in (Kind.CLUE, Kind.GIVE_UP):
            continue
        candidates, chances = solver.candidates(before), solver.chances(before)
        if move.kind is Kind.ANSWER:
            listed = alphabet.keys_of(move.text) in map(alphabet.keys_of, candidates)
            chance = listed / len(candidates)
        else:
            chance = chances.get(move.text, 0.0)
        choice, hit = solver.suggest(before), after.wrong == before.wrong
        few = sorted(candidates) if len(candidates) <= _FEW_WORDS else []
        steps.append(
            ReviewedMove(
                move=move,
                possible=len(candidates),
                left=len(solver.candidates(after)),
                chance=chance,
                hit=hit,
                choice=choice,
                choice_chance=chances[choice],
                words=few,
                had_clue=bool(before.clue),
            )
        )
    return steps
