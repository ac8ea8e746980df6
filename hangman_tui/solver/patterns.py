"""Guesses from the list's letter patterns, for a secret that is not in it."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

_EDGE = " "
# Keeps a pair that the list lacks possible.
_UNSEEN = 0.01


class Patterns:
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
