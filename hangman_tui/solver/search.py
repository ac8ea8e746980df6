"""Looks ahead: how many words would be lost from here, with so many lives?

The search is bounded by a count of positions, not by a clock, so it gives the same answer on every
machine.
"""

from hangman_tui.solver.field import Field

# Each key with the words that have it.
Keys = list[tuple[str, int]]

_TWICE_THE_COST = 2000


class OutOfEffort(Exception):
    """The search has looked at as many positions as it may."""


class Search:
    def __init__(self, field: Field, effort: float) -> None:
        self._field = field
        # A position costs more among many words, whose integers are longer.
        self._effort = effort / (1 + len(field.spellings) / _TWICE_THE_COST)
        self._width = 1
        self._families: dict[str, list[int]] = {}
        # For some words and lives: the losses, and whether that is exact or only a floor.
        self._known: dict[tuple[int, int], tuple[int, bool]] = {}

    def widen(self, width: int) -> None:
        """From now on, try this many of the likeliest keys in each position."""
        self._width = width
        self._known = {place: known for place, known in self._known.items() if known == (0, True)}

    def ranked(self, words: int, keys: Keys | None = None) -> Keys:
        """The keys that some of the words have, the likeliest first."""
        pairs = self._field.has.items() if keys is None else keys
        found = [(key, shared) for key, having in pairs if (shared := having & words)]
        found.sort(key=lambda pair: (-pair[1].bit_count(), pair[0]))
        return found

    def losses(self, words: int, lives: int, limit: int, keys: Keys | None = None) -> int:
        """How many words the best play loses. Any answer from `limit` up means "too many"."""
        count = words.bit_count()
        if lives == 0:
            return count
        if count <= lives:
            # Each miss rules out at least one word.
            return 0
        least, exact = self._known.get((words, lives), (0, False))
        if exact or least >= limit:
            return least
        self._effort -= 1
        if self._effort < 0:
            raise OutOfEffort
        best = limit
        keys = self.ranked(words, keys)
        for index, (key, having) in enumerate(keys):
            if having == words and len(self.split(words, key)) > 1:
                # A key that cannot miss costs nothing, so no other can be better.
                best = min(best, self.after(words, key, lives, best, keys[index + 1 :]))
                break
            if having != words:
                unsure = keys[index:]
                for key, _having in unsure[: self._width]:
                    best = min(best, self.after(words, key, lives, best, unsure))
                    if best <= least:
                        break
                break
        self._known[words, lives] = best, best < limit
        return best

    def after(self, words: int, key: str, lives: int, limit: int, keys: Keys | None = None) -> int:
        """The same, given that this key is played next."""
        lost = self.losses(words & ~self._field.has[key], lives - 1, limit, keys)
        for family in self.split(words, key) if lost < limit else ():
            if family.bit_count() > lives:
                lost += self.losses(family, lives, limit - lost, keys)
                if lost >= limit:
                    break
        return lost

    def split(self, words: int, key: str) -> list[int]:
        if key not in self._families:
            self._families[key] = self._field.families(self._field.all, key)
        return [part for family in self._families[key] if (part := family & words)]

    def lives_needed(self, words: int, at_least: int = 1) -> int:
        """The fewest lives with which no word is lost."""
        lives = at_least
        while self.losses(words, lives, 1):
            lives += 1
        return lives
