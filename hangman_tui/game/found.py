"""How many of a deck's words the player has found, and when that is worth a celebration."""

from collections.abc import Set
from typing import NamedTuple

from hangman_tui.library.deck import Deck
from hangman_tui.storage.round import Round, split_pile
from hangman_tui.storage.store import Store


class Found(NamedTuple):
    words: int
    of: int

    @property
    def complete(self) -> bool:
        return self.words == self.of


def reverse_of(deck: Deck) -> str:
    """The language of the list whose meanings it holds, if it does."""
    return split_pile(next(iter(deck.piles), "")).reverse_of


def found_in(deck: Deck, found: Set[str]) -> Found:
    entries = deck.entries
    return Found(sum(entry.text in found for entry in entries), len(entries))


def was_the_last_to_find(played: Round, deck: Deck, store: Store) -> bool:
    """It asks word by word, because after most rounds the first few settle it."""
    if not (played.won and store.times_found(played.word) == 1):
        return False
    entries = (entry for pile in deck.piles.values() for entry in pile)
    return all(store.times_found(played.word._replace(text=entry.text)) for entry in entries)
