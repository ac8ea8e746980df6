"""What a match deals from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.library.cleaning import slug

# The category that stands for all of them.
ANY = "any"


class Entry(NamedTuple):
    text: str
    clue: str = ""
    english: str = ""
    category: str = ""
    example: str = ""
    # The entry with its dictionary notation, if it has any: "die Gabel, -n" or "l'eau (f)".
    written: str = ""
    # One emoji.
    picture: str = ""
    # A noun's m, f or n.
    gender: str = ""


class Part(NamedTuple):
    name: str
    size: int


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
        return list(chain.from_iterable(self.piles.values()))

    def parts(self) -> dict[str, Part]:
        """The categories within one list, by id. A list that is all one has no parts."""
        sizes = Counter(entry.category for entry in self.entries)
        parts: dict[str, Part] = {}
        for number, (name, size) in enumerate(sizes.items(), 1):
            if name and len(sizes) > 1:
                taken = slug(name) in parts or slug(name) == ANY
                # No slug has an underscore.
                parts[f"{slug(name)}_{number}" if taken else slug(name)] = Part(name, size)
        return parts

    def only(self, category: str) -> "Deck | None":
        """The entries of the category with this name or id. None if there is no such one."""
        if category == ANY:
            return self
        names = list(dict.fromkeys(entry.category for entry in self.entries if entry.category))
        part = self.parts().get(category)
        alike = (name for name in names if slug(name) == slug(category))
        if not (name := part.name if part else category if category in names else next(alike, "")):
            return None
        piles = {key: [e for e in pile if e.category == name] for key, pile in self.piles.items()}
        return self._replace(piles=piles)
