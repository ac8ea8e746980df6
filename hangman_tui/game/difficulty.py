"""Judges how hard a word is to guess, and draws words of a given risk from a deck."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import cache
from math import ceil, sqrt
from random import Random

from hangman_tui.game.climb import GENTLE_RISK, HIGHEST_RISK
from hangman_tui.game.order import Draw
from hangman_tui.library.bundled_lists import BOOK_PILES
from hangman_tui.library.concepts import concepts, letter_counts, words_of
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import Pile

Piles = Mapping[Pile, Sequence[Entry]]

# A word's risk is its place among this many others, so a draw is quick in a list of any size.
_COMPARED = 30
# A word is usually recognised when this share of its different letters has been found.
_ENOUGH_TO_RECOGNISE = 0.7
# A word that no beginner knows is as much harder as this many misses.
_MISSES_FOR_RARITY = 8


@cache
def _rarities(language: str) -> dict[str, float]:
    """From 0 to a half for the words of the concepts, which are listed the commonest first."""
    words = words_of(language)
    listed = [words[name].text for name in concepts() if name in words]
    return {text: place / len(listed) / 2 for place, text in reversed(list(enumerate(listed)))}


def _sample(piles: Piles, used: Set[str], random: Random) -> list[Draw]:
    # By their full sizes, the longest list would crowd the others out.
    total = sum(sqrt(len(pile)) for pile in piles.values())
    sample: dict[str, Draw] = {}
    for name, pile in piles.items():
        share = ceil(_COMPARED * sqrt(len(pile)) / max(total, 1))
        picked = random.sample(pile, min(share + len(used), len(pile)))
        fresh = [entry for entry in picked if entry.text.lower() not in used]
        sample |= {entry.text.lower(): Draw(entry, name) for entry in fresh[:share]}
    return list(sample.values())


class RiskyOrder:
    """Draws words by how they compare with the rest of their deck."""

    def __init__(self, deck: Deck) -> None:
        self._alphabet, self._rarities = deck.alphabet, _rarities(deck.language)
        # A title is easy to spell out, and hard only if one has never heard of it.
        words = {name: pile for name, pile in deck.piles.items() if name not in BOOK_PILES}
        self._piles = words or deck.piles
        common = {
            name: [x for x in pile if x.text in self._rarities and (x.clue or x.english)]
            for name, pile in self._piles.items()
        }
        self._common = common if sum(map(len, common.values())) >= _COMPARED else self._piles
        some = (entry.text for pile in self._piles.values() for entry in pile[:_COMPARED])
        # The deck's own letters count too, as its language may be none of ours.
        counts = letter_counts(deck.language) + Counter(deck.alphabet.keys_of("".join(some)))
        self._places = {key: place for place, (key, _count) in enumerate(counts.most_common())}

    def count_up_to(self, most: int) -> int:
        """How many different words there are, if that is fewer than `most`."""
        texts = {entry.text.lower() for pile in self._piles.values() for entry in pile[:most]}
        return min(len(texts), most)

    def difficulty(self, entry: Entry) -> float:
        """The misses of someone who tries the commonest letters first, and more for a rare word."""
        keys = set(self._alphabet.keys_of(entry.text))
        places = sorted(self._places.get(key, len(self._places)) for key in keys)
        needed = ceil(len(places) * _ENOUGH_TO_RECOGNISE)
        misses = places[needed - 1] + 1 - needed
        return misses + _MISSES_FOR_RARITY * self._rarities.get(entry.text, 1)

    def draw(self, risk: int, used: Set[str], random: Random) -> Draw | None:
        """A word from that fifth of the deck, the easiest being 1. `used` is in small letters."""
        sample = _sample(self._common if risk <= GENTLE_RISK else self._piles, used, random)
        ranked = sorted(sample, key=lambda draw: self.difficulty(draw.entry))
        place = int(len(ranked) * (risk - 1 + random.random()) / HIGHEST_RISK)
        return ranked[place] if ranked else None
