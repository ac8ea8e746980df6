"""How many of a deck's words the player has found, and when that is worth a celebration."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import language_codes
from hangman_tui.progress.piles import last_dealt
from hangman_tui.progress.round import Round, split_pile
from hangman_tui.progress.store import Store


class Found(NamedTuple):
    words: int
    of: int

    @property
    def complete(self) -> bool:
        return self.words == self.of


def reverse_of(deck: Deck) -> str:
    """The language of the list whose meanings it holds, if it does."""
    return split_pile(next(iter(deck.piles), "")).reverse_of


def language_played(store: Store, piles: Iterable[str], secrets: Iterable[str]) -> str:
    """The language in which these words of a list were played last. Empty if they were not."""
    lately = [
        (changed, secret, code)
        for pile in piles
        for code in language_codes()
        for changed, secret in last_dealt(store, code, pile)
    ]
    listed = {secret for _changed, secret, _code in lately}.intersection(secrets)
    return next(
        (code for _at, secret, code in sorted(lately, reverse=True) if secret in listed), ""
    )


def found_in(deck: Deck, found: Set[str]) -> Found:
    entries = deck.entries
    return Found(sum(entry.text in found for entry in entries), len(entries))


def was_the_last_to_find(played: Round, deck: Deck, store: Store) -> bool:
    """It asks word by word, because after most rounds the first few settle it."""
    if not (played.won and store.times_found(played.word) == 1):
        return False
    entries = (entry for pile in deck.piles.values() for entry in pile)
    return all(store.times_found(played.word._replace(text=entry.text)) for entry in entries)
