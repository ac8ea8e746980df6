"""The evil mode: what looking ahead gains, what a move costs, and who can win."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sessions import series_of, session_in
from winning import wamerican

from hangman_tui import GameState, Hangman, get_alphabet
from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.plan import Plan
from hangman_tui.game.rules import LEVELS
from hangman_tui.library.ids import CategoryId
from hangman_tui.solver import Solver
from hangman_tui.solver.adversary import Adversary

ENGLISH = get_alphabet("en")
ROUNDS = 20
Dodge = Callable[[str, GameState, Move], str]


def largest_family(solver: Solver) -> Dodge:
    def dodge(_secret: str, state: GameState, move: Move) -> str:
        boards = {w: tuple(c == move.text for c in w) for w in solver.candidates(state)}
        sizes = Counter(boards.values())
        return max(boards, key=lambda word: (sizes[boards[word]], move.text not in word))

    return dodge


def forced_misses(secret: str, solver: Solver, dodge: Dodge) -> tuple[int, float]:
    """Against the likeliest letter, with lives to spare; and the slowest dodge in ms."""
    state, slowest = Hangman(secret, 26, alphabet=ENGLISH).state, 0.0
    while not state.over:
        move = Move(Kind.LETTER, next(iter(solver.chances(state))))
        start = time.process_time()
        secret = dodge(secret, state, move)
        slowest = max(slowest, time.process_time() - start)
        game = Hangman(secret, 26, alphabet=ENGLISH)
        state = [game.play(each) for each in (*state.moves, move)][-1]
    return state.wrong, slowest * 1000


def look_ahead() -> None:
    words = wamerican()
    solver, adversary = Solver(words, ENGLISH), Adversary(words, ENGLISH, Random(1))
    for length in range(3, 11):
        secret = next(word for word in words if len(word) == length)
        ours, slowest = forced_misses(secret, solver, adversary.dodge)
        usual, _ = forced_misses(secret, solver, largest_family(solver))
        print(f"{length:2} letters: {ours:2} misses, largest family {usual:2}; {slowest:3.0f} ms")


def levels(home: Path) -> None:
    for language in ("en", "tr", "sr", "sr-Cyrl", "ro"):
        for level in LEVELS:
            series = series_of(
                Plan("evil", language, CategoryId("everyday")), session_in(home, level)
            )
            won, lengths, move_time = 0, set(), 0.0
            for _ in range(ROUNDS):
                match = series.deal()
                solver = Solver(match.listed_words(), match.alphabet)
                while not match.state.over:
                    move, start = (
                        Move(Kind.LETTER, solver.suggest(match.state)),
                        time.process_time(),
                    )
                    match.play(move)
                    move_time = max(move_time, time.process_time() - start)
                won += match.state.won
                lengths.add(len(match.state.cells))
            result = f"solver won {won}/{ROUNDS} at lengths {sorted(lengths)}"
            print(f"{language:8}{level:7}{result}; slowest move {move_time * 1000:.0f} ms")


if __name__ == "__main__":
    look_ahead()
    with TemporaryDirectory() as folder:
        levels(Path(folder))
