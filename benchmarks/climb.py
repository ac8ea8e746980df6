"""How far simulated players climb, and how long the next word takes: python climb.py [CLIMBS]

A player knows a word by chance, more often a common one. A known word is recognised from its clue,
or as its letters open. Until then the player picks likely letters, with some noise.
"""

import sys
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sessions import series_of, session_in

from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import Kind, Move
from hangman_tui.flow.series import Series
from hangman_tui.game.match import Match
from hangman_tui.game.plan import Plan
from hangman_tui.library.bundled_lists import bundled_words
from hangman_tui.library.concepts import words_of
from hangman_tui.library.ids import ALL_LISTS
from hangman_tui.solver.lexicon import tried
from hangman_tui.solver.solver import Patterns, Solver

CLIMBS = int(sys.argv[1]) if sys.argv[1:] else 200
# With this many lives left, a player asks for the clue and spends hints.
WORRIED = 3


class Player(NamedTuple):
    # The chances of knowing a beginner's word, and any other.
    knows_common: float
    knows_rare: float
    # The chance that the clue alone brings a known word to mind.
    reads_clue: float
    # The higher it is, the more surely the likeliest letter is picked.
    care: float


PLAYERS = {"middling": Player(0.95, 0.7, 0.35, 2), "good": Player(1, 0.9, 0.55, 4)}


def ask_for_help(match: Match) -> None:
    if match.state.lives_left <= WORRIED:
        with suppress(Refused):
            match.play(Move(Kind.HINT if match.state.clue else Kind.CLUE))


def play(
    match: Match, player: Player, patterns: Patterns, common: set[str], random: Random
) -> None:
    secret, alphabet = match.round.secret, match.alphabet
    knows = random.random() < (player.knows_common if secret in common else player.knows_rare)
    # One draw for the word, so that staring at the same board does not bring it to mind.
    needed = random.random()
    while not match.state.over:
        ask_for_help(match)
        state = match.state
        opened = 1 - state.cells.count(None) / len(state.cells)
        unseen = (1 - opened**2) * (1 - player.reads_clue * bool(state.clue)) ** (1 + 2 * opened)
        if knows and needed > unseen:
            match.play(Move(Kind.ANSWER, secret))
            continue
        board = [cell and alphabet.key_for(cell) for cell in state.cells]
        chances = patterns.chances(board, "".join(x for x in state.keys if x not in tried(state)))
        weights = [chance**player.care for chance in chances.values()]
        match.play(Move(Kind.LETTER, random.choices(list(chances), weights)[0]))


def solve(match: Match, solver: Solver) -> None:
    while not match.state.over:
        ask_for_help(match)
        match.play(Move(Kind.LETTER, solver.suggest(match.state)))


def next_word(series: Series) -> Match:
    """The harder word while no life is gone, and otherwise the safer."""
    is_bold = len(series.offers()) > 1 and not series.offers()[0].lives_spent
    return series.deal(pick=int(is_bold))


def measure(language: str, level: str, name: str, home: Path) -> None:
    session, random = session_in(home, level), Random(1)
    # The time of a deal seeds the next offers, so only a fixed clock gives the same figures again.
    moments = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=n) for n in count())
    session.now = lambda: next(moments)
    plan, words = Plan("climb", language, ALL_LISTS), sorted(bundled_words(language))
    alphabet = session.shelf.deck(language, ALL_LISTS).alphabet
    patterns, solver = Patterns(map(alphabet.keys_of, words)), Solver(words, alphabet)
    common = {word.text for word in words_of(language).values()}

    def take_turns(match: Match) -> None:
        if name in PLAYERS:
            play(match, PLAYERS[name], patterns, common, random)
        else:
            solve(match, solver)

    won, heights = [], []
    for _ in range(CLIMBS):
        series = series_of(plan, session)
        while not series.complete:
            take_turns(next_word(series))
        won.append(sum(bool(played.won) for played in series.results))
        heights.append(sum(played.points for played in series.results))
    classic = series_of(plan._replace(mode="classic"), session)
    wins = 0
    for _ in range(CLIMBS):
        take_turns(match := classic.deal())
        wins += match.state.won
    low, middle, high = quantiles(won)
    print(
        f"{language:8}{level:7}{name:9} median {middle:4.1f} words ({low:.0f} to {high:.0f}),"
        f" most {max(won):2}, {median(heights):4.0f} m; wins {wins / CLIMBS:.0%} in classic"
    )


def time_of_next_word(mode: str, home: Path) -> float:
    """In ms, the median from a win to the next round. It includes drawing a climb's offers."""
    series, times = series_of(Plan(mode, "en", ALL_LISTS), session_in(home)), []
    for _ in range(40):
        start = time.perf_counter()
        match = series.deal()
        times.append((time.perf_counter() - start) * 1000)
        match.play(Move(Kind.ANSWER, match.round.secret))
    return median(times)


def main(home: Path) -> None:
    cases = [("en", "normal"), ("tr", "normal"), ("de", "normal"), ("ru", "normal")]
    for language, level in (*cases, ("en", "kids"), ("en", "easy"), ("en", "hard")):
        for name in PLAYERS:
            measure(language, level, name, home)
    measure("en", "normal", "solver", home)
    climb, classic = (time_of_next_word(mode, home) for mode in ("climb", "classic"))
    print(f"The next word: {climb:.1f} ms, against {classic:.1f} ms in the classic mode")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
