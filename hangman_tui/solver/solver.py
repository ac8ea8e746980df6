"""Chooses a letter."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import pairwise
from string import ascii_lowercase

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.errors import Reason, RoundOver
from hangman_tui.engine.state import GameState
from hangman_tui.solver.field import Field
from hangman_tui.solver.lexicon import Lexicon, tried
from hangman_tui.solver.search import OutOfEffort, Search

_EDGE = " "
# Keeps a pair that the list lacks possible.
_UNSEEN = 0.01
# Positions that one move may look at.
_EFFORT = 8000
# With more words than this, the effort would not cover even the narrowest search.
_MOST_SEARCHED = 8000
_KEYS_COMPARED = 8
_WIDTHS = (1, 2, 3, 5)


class Patterns:
    """Guesses from the list's letter patterns, for a secret that is not in it."""

    def __init__(self, spellings: Iterable[str]) -> None:
        joined = _EDGE + _EDGE.join(spellings) + _EDGE
        self.letters = Counter(joined)
        self._pairs = Counter(pairwise(joined))

    def chances(self, board: list[str | None], keys: str) -> dict[str, float]:
        """For each key, an estimate from how often it stands beside each blank's neighbours."""
        absent = dict.fromkeys(keys, 1.0)
        padded = [_EDGE, *board, _EDGE]
        for before, cell, after in zip(padded, padded[1:], padded[2:], strict=False):
            if cell is None:
                weights = {key: self._weight(before, key, after) for key in keys}
                total = sum(weights.values())
                for key in keys:
                    absent[key] *= 1 - weights[key] / total
        return {key: 1 - chance for key, chance in absent.items()}

    def _weight(self, before: str | None, key: str, after: str | None) -> float:
        weight = seen = self.letters[key] + 1.0
        if before:
            weight *= self._pairs[before, key] / seen + _UNSEEN
        if after:
            weight *= self._pairs[key, after] / seen + _UNSEEN
        return weight


def best_key(field: Field, words: int, lives: int, likeliest: tuple[str, ...]) -> str:
    """Searches ever wider while the effort lasts. The best key so far is always tried first."""
    best, *_ = order = likeliest[:_KEYS_COMPARED]
    if words.bit_count() > _MOST_SEARCHED or field.has[best] & words == words:
        return best
    field = field.narrowed(words)
    search, fewest = Search(field, _EFFORT), len(field.spellings) + 1
    with suppress(OutOfEffort):
        for width in _WIDTHS:
            search.widen(width)
            # A wider search never does worse, so the last result bounds this one.
            fewest += 1
            for key in sorted(order, key=lambda key: key != best):
                if (lost := search.after(field.all, key, lives, fewest)) < fewest:
                    best, fewest = key, lost
                if not fewest:
                    return best
    return best


class Solver:
    """Plays from a list of words and phrases, each taken to be as likely as any other."""

    def __init__(self, words: Iterable[str], alphabet: Alphabet | None = None) -> None:
        self._lexicon = Lexicon(words, alphabet or Alphabet())
        self._best_key = lru_cache(maxsize=4096)(best_key)

    def suggest(self, state: GameState) -> str:
        """The untried letter that loses the fewest words, as far as the search can see."""
        if state.over:
            raise RoundOver(Reason.ROUND_OVER)
        field, words, _texts = self._lexicon.fitting(state)
        chances = self._chances(state, field, words)
        if not words:
            return next(iter(chances))
        likeliest = tuple(key for key in chances if chances[key])
        return self._best_key(field, words, state.lives_left, likeliest)

    def candidates(self, state: GameState) -> list[str]:
        """The listed words that fit the board."""
        return self._lexicon.fitting(state).listed()

    def chances(self, state: GameState) -> dict[str, float]:
        """Each untried letter's chance of a hit, the likeliest first."""
        field, words, _texts = self._lexicon.fitting(state)
        return self._chances(state, field, words)

    def _chances(self, state: GameState, field: Field, words: int) -> dict[str, float]:
        used = tried(state)
        if words:
            keys = [key for key in (*field.has, *state.keys) if key not in used]
            count = words.bit_count()
            chances = {key: (field.has.get(key, 0) & words).bit_count() / count for key in keys}
        else:
            offered = (
                state.keys or "".join(self._patterns.letters).replace(" ", "") + ascii_lowercase
            )
            untried = "".join(key for key in dict.fromkeys(offered) if key not in used)
            chances = self._patterns.chances(self._lexicon.board(state), untried)
        return dict(sorted(chances.items(), key=lambda pair: -pair[1]))

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(spelling for words in self._lexicon.shapes.values() for spelling in words)
