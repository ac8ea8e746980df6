"""Which of the everyday words suit a level."""

from hangman_tui.library.bundled_lists import EVERYDAY
from hangman_tui.library.concepts import words_of
from hangman_tui.library.deck import Deck

# A longer everyday list was taken from a dictionary, and has words such as "fiscal".
_MOST_COMMON_WORDS = 2100
_SHORT = 6


def suitable(deck: Deck, level: str) -> Deck:
    """Easy and normal keep the words that have a meaning, and easy the short and common ones."""
    if level == "hard" or EVERYDAY not in deck.piles:
        return deck
    words = deck.piles[EVERYDAY]
    if level == "easy":
        if len(words) > _MOST_COMMON_WORDS:
            common = {word.text for word in words_of(deck.language).values()}
            words = [entry for entry in words if entry.text in common]
        words = [entry for entry in words if len(entry.text) <= _SHORT]
    explained = [entry for entry in words if entry.clue or entry.english]
    return deck._replace(piles={**deck.piles, EVERYDAY: explained})
