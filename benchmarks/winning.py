"""Win rates with 6 lives, ours beside the rule "play the letter in the most candidates".

Walks each decision tree once, which is the same as playing every word. Needs Debian's wamerican.
"""

import gc
import re
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import gettempdir

from hangman_tui import Alphabet, GameState, Hangman, get_alphabet
from hangman_tui.library.ids import ALL_LISTS
from hangman_tui.library.shelf import Shelf
from hangman_tui.solver import Solver

Strategy = Callable[[GameState], str]


def walk(words: list[str], alphabet: Alphabet, strategy: Strategy) -> tuple[float, float]:
    """The share of the words that is won, and the slowest move in seconds."""
    groups = [[Hangman.for_phrase(word, 6, alphabet=alphabet) for word in words]]
    won, slowest = 0, 0.0
    while groups:
        boards: dict[str, list[Hangman]] = {}
        for game in groups.pop():
            board = "".join(alphabet.key_for(cell) if cell else "_" for cell in game.state.cells)
            boards.setdefault(board, []).append(game)
        for games in boards.values():
            if games[0].state.over:
                won += len(games) * games[0].state.won
                continue
            start = time.process_time()
            key = strategy(games[0].state)
            slowest = max(slowest, time.process_time() - start)
            for game in games:
                game.make_move(key)
            groups.append(games)
    return won / len(words), slowest


def report(name: str, words: list[str], alphabet: Alphabet) -> None:
    solver = Solver(words, alphabet)
    ours, slowest = walk(words, alphabet, solver.suggest)
    simple, _ = walk(words, alphabet, lambda state: next(iter(solver.chances(state))))
    print(f"{name:10}{len(words):7} words {ours:7.2%} ours {simple:7.2%} simple {slowest:5.2f} s")


def wamerican() -> list[str]:
    text = Path("/usr/share/dict/american-english").read_text(encoding="utf-8")
    return re.findall(r"^[a-z]{3,}$", text, re.MULTILINE)


if __name__ == "__main__":
    # The games that the walk keeps would make each collection look like a slow move.
    gc.disable()
    report("wamerican", wamerican(), get_alphabet("en"))
    shelf = Shelf(Path(gettempdir(), "no-own-lists"))
    for language in shelf.languages(for_daily=True):
        deck = shelf.deck(language.code, ALL_LISTS)
        report(language.code, sorted({entry.text for entry in deck.entries}), deck.alphabet)
