"""Words of one shape. A set of them is an integer with one bit a word."""

from collections.abc import Sequence


class Field:
    def __init__(self, spellings: Sequence[str]) -> None:
        """Each spelling is a word's keys, and all are of one length."""
        self.spellings = spellings
        self.all = (1 << len(spellings)) - 1
        length = len(spellings[0]) if spellings else 0
        # Reversed, because the first word is the lowest bit.
        joined = "".join(reversed(spellings))
        keys = sorted(set(joined))
        zeros = dict.fromkeys(map(ord, keys), "0")
        # For each key and each place, the words that have the key there.
        self.at: dict[str, list[int]] = {}
        self.has: dict[str, int] = {}
        for key in keys:
            digits = joined.translate(zeros | {ord(key): "1"})
            self.at[key] = [int(digits[place::length], 2) for place in range(length)]
            self.has[key] = 0
            for words in self.at[key]:
                self.has[key] |= words

    def families(self, words: int, key: str) -> list[int]:
        """The words that have the key, grouped by the board that it would give."""
        found = words & self.has.get(key, 0)
        families = [found] if found else []
        for there in self.at.get(key, ()):
            if there & found:
                parts = (part for family in families for part in (family & there, family & ~there))
                families = list(filter(None, parts))
        return families

    def named(self, spelling: str) -> int:
        """The word with this spelling, if there is one."""
        return 1 << self.spellings.index(spelling) if spelling in self.spellings else 0

    def members(self, words: int) -> list[int]:
        return [index for index, digit in enumerate(reversed(f"{words:b}")) if digit == "1"]

    def narrowed(self, words: int) -> "Field":
        """A field of these words alone, whose smaller integers are quicker to work with."""
        if words == self.all:
            return self
        return Field([self.spellings[index] for index in self.members(words)])
