"""What a match deals from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet


class Entry(NamedTuple):
    text: str
    clue: str = ""
    english: str = ""
    category: str = ""


class Deck(NamedTuple):
    """Entries in piles, each used up before it repeats. Only "any" has more than one pile."""

    language: str
    alphabet: Alphabet
    piles: Mapping[str, Sequence[Entry]]
    # A player's own list has a name; a bundled category is named by the interface.
    name: str = ""
    # How to read it again, if it came straight from a file.
    source: str = ""

    @property
    def entries(self) -> list[Entry]:
        return [entry for pile in self.piles.values() for entry in pile]
