"""Which of the everyday words suit a level."""

from hangman_tui.library.bundled_lists import EVERYDAY
from hangman_tui.library.deck import Deck

# An everyday list is stored with its commonest words first. In English these are SCOWL's size 10.
_COMMONEST = 2100
_SHORT = 6


def suitable(deck: Deck, level: str) -> Deck:
    """Easy and normal keep the words that have a meaning, and easy the short and common ones."""
    if level == "hard" or EVERYDAY not in deck.piles:
        return deck
    words = deck.piles[EVERYDAY]
    if level == "easy":
        words = [entry for entry in words[:_COMMONEST] if len(entry.text) <= _SHORT]
    explained = [entry for entry in words if entry.clue or entry.english]
    return deck._replace(piles={**deck.piles, EVERYDAY: explained})
