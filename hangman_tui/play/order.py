"""The orders in which entries are dealt. After the first, a draw is quick at any size."""

from collections.abc import Iterable
from datetime import date
from random import Random
from typing import NamedTuple

from hangman_tui.library.bundled_lists import BOOKS, PICTURES, released_text
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.progress.store import Store

# The daily puzzles are the first entries of these lists, so adding entries or lists changes none.
_THEMES = ("animals", "countries", "food", "jobs", "nature", "science", "sport")
_DAILY_ENTRIES = dict.fromkeys(BOOKS, 12) | dict.fromkeys(_THEMES, 60)
_FIRST_LANGUAGES = ("en", "tr", "sr", "ro")
# The other languages began with these two lists alone.
_PICTURE_DAILY_ENTRIES = {PICTURES: 200, "countries": 166}


def shuffled(texts: Iterable[str], seed: str) -> list[str]:
    """The same for everyone. It rests on SHA-256, because `random` may change."""
    from hashlib import sha256

    return sorted(
        texts, key=lambda text: sha256(f"{seed}\n{text}".encode(errors="replace")).digest()
    )


def daily_place(lists: str, day: date) -> tuple[str, int]:
    """The category and the position in it of a day's puzzle."""
    entries = _DAILY_ENTRIES if lists in _FIRST_LANGUAGES else _PICTURE_DAILY_ENTRIES
    places = [f"{name} {n}" for name, count in entries.items() for n in range(count)]
    category, position = shuffled(places, lists)[day.toordinal() % len(places)].split()
    return category, int(position)


class Draw(NamedTuple):
    entry: Entry
    pile: str
    # Which time through its pile this is; 0 if the order takes no account of history.
    cycle: int = 0


class SeededOrder:
    """The same for everyone with these entries, in whatever order and case they have them."""

    def __init__(self, deck: Deck, seed: str, dealt: int, *, as_released: bool = True) -> None:
        """`as_released` keeps a corrected word in its place, and puts added words last."""
        self._released: dict[str, tuple[Entry, str]] = {}
        self._gained: dict[str, tuple[Entry, str]] = {}
        for name, pile in deck.piles.items():
            for entry in pile:
                text = released_text(entry, deck.language, name) if as_released else ""
                is_released = text and entry.text not in deck.repeated
                places = self._released if is_released else self._gained
                places[deck.alphabet.lower(text or entry.text)] = entry, name
        self._size = len(self._released) + len(self._gained)
        self._seed = seed
        self._dealt = dealt
        self._order: list[tuple[Entry, str]] = []

    def draw(self) -> Draw:
        cycle, position = divmod(self._dealt, self._size)
        if not (position and self._order):
            self._order = [
                places[text]
                for places in filter(None, (self._released, self._gained))
                for text in shuffled(places, f"{self._seed}\n{cycle}")
            ]
        self._dealt += 1
        return Draw(*self._order[position])

    @property
    def used_up(self) -> bool:
        """Whether the next draw would begin to repeat the deck."""
        return self._dealt > 0 and self._dealt % self._size == 0


class UnseenOrder:
    """At random, but no entry comes again until the stored rounds have used up the deck."""

    def __init__(self, deck: Deck, store: Store, random: Random, *, pictures_first: bool) -> None:
        history = {
            name: store.dealt(deck.language, name, [entry.text for entry in pile])
            for name, pile in deck.piles.items()
        }
        seen = {text: done for _cycle, dealt in history.values() for text, done in dealt.items()}
        self._deck = deck
        self._random = random
        self._pictures_first = pictures_first
        self._cycles = {name: cycle for name, (cycle, _texts) in history.items()}
        self._fresh = {n: [e for e in pile if e.text not in seen] for n, pile in deck.piles.items()}
        # Those that were dealt and left without a move come once more, after the others.
        skipped = {text for text, done in seen.items() if not done}
        self._skipped = {
            name: [entry for entry in pile if entry.text in skipped] if skipped else []
            for name, pile in deck.piles.items()
        }
        # Two piles may hold the same text.
        self._drawn: set[str] = set()
        self._last = ""

    def draw(self) -> Draw:
        while True:
            if not any(self._fresh.values()):
                self._fresh, self._skipped = self._skipped, {}
            if not any(self._fresh.values()):
                self._begin_a_cycle()
            # First the pile, then the entry, or the longest list would crowd the others out.
            pile = self._random.choice([name for name, left in self._fresh.items() if left])
            left = self._fresh[pile]
            pictured = self._pictures_first and [n for n, e in enumerate(left) if e.picture]
            place = self._random.choice(pictured or range(len(left)))
            if left[place].text == self._last:
                place -= 1
            left[place], left[-1] = left[-1], left[place]
            if (entry := left.pop()).text not in self._drawn:
                self._drawn.add(entry.text)
                self._last = entry.text
                return Draw(entry, pile, self._cycles[pile])

    @property
    def used_up(self) -> bool:
        """Whether the next draw would begin to repeat the deck."""
        to_come = (*self._fresh.values(), *self._skipped.values())
        return all(entry.text in self._drawn for entries in to_come for entry in entries)

    def _begin_a_cycle(self) -> None:
        self._fresh = {name: list(pile) for name, pile in self._deck.piles.items()}
        self._cycles = {name: cycle + 1 for name, cycle in self._cycles.items()}
        self._drawn.clear()
