"""How many of a deck's words the player has found, and when that is worth a celebration."""

from collections.abc import Set
from typing import NamedTuple

from hangman_tui.library.deck import Deck
from hangman_tui.storage.round import Round
from hangman_tui.storage.store import Store


class Found(NamedTuple):
    words: int
    of: int

    @property
    def complete(self) -> bool:
        return self.words == self.of


def found_in(deck: Deck, found: Set[str]) -> Found:
    entries = deck.entries
    return Found(sum(entry.text in found for entry in entries), len(entries))


def was_the_last_to_find(played: Round, deck: Deck, store: Store) -> bool:
    """Whether this win completed the deck. It asks word by word, as a few usually settle it."""
    if not (played.won and store.times_found(played.word) == 1):
        return False
    entries = (entry for pile in deck.piles.values() for entry in pile)
    return all(store.times_found(played.word._replace(text=entry.text)) for entry in entries)
