"""Which of the bundled words suit a level. Those for children are found by their English."""

from functools import cache

from hangman_tui.files import WORDS
from hangman_tui.library.bundled_lists import (
    EVERYDAY,
    PICTURES,
    WITH_OTHER_SENSES,
    bundled_entries,
    list_names,
)
from hangman_tui.library.concepts import concepts, without_sense, words_of
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import Pile
from hangman_tui.library.languages import get_alphabet, get_language

MOST_LETTERS = 6
# A longer everyday list was taken from a dictionary, and has words such as "fiscal".
_MOST_COMMON_WORDS = 2100
_SHORT = 6


@cache
def _familiar() -> frozenset[str]:
    """The English words, and the words with a sense in brackets, which have a line each."""
    lines = (WORDS / "familiar.txt").read_text(encoding="utf-8").splitlines()
    texts = (line.partition("#")[0] for line in lines)
    return frozenset(word for text in texts for word in ([text] if "(" in text else text.split()))


@cache
def _pictures() -> dict[str, str]:
    return {
        without_sense(name): each.picture for name, each in concepts().items() if each.pictures_part
    }


def is_for_children(entry: Entry, pile: Pile, code: str) -> bool:
    short_word = len(entry.text) <= MOST_LETTERS and entry.text.isalpha()
    is_familiar = (entry.english or entry.text) in _familiar()
    is_unsuitable = (
        pile.name in WITH_OTHER_SENSES or entry.text in get_language(code).not_for_children
    )
    return short_word and is_familiar and not is_unsuitable


def _with_picture(entry: Entry) -> Entry:
    return entry._replace(picture=entry.picture or _pictures().get(entry.english or entry.text, ""))


def for_children(deck: Deck) -> Deck:
    """Keep the bundled words that a young child knows. "Any" becomes the pictures."""
    if deck.is_own:
        return deck
    piles = deck.piles
    if len(piles) > 1 and PICTURES in list_names(deck.language):
        piles = {Pile(PICTURES): bundled_entries(deck.language, PICTURES)}
    known = {
        name: [
            _with_picture(entry) for entry in pile if is_for_children(entry, name, deck.language)
        ]
        for name, pile in piles.items()
    }
    texts = (entry.text for pile in known.values() for entry in pile)
    return Deck(deck.language, get_alphabet(deck.language).extended(texts), known)


def for_level(deck: Deck, level: str) -> Deck:
    """Easy and normal keep the words that have a meaning, and easy the short and common ones."""
    everyday = Pile(EVERYDAY)
    if level == "hard" or everyday not in deck.piles:
        return deck
    words = deck.piles[everyday]
    if level == "easy":
        if len(words) > _MOST_COMMON_WORDS:
            common = {word.text for word in words_of(deck.language).values()}
            words = [entry for entry in words if entry.text in common]
        words = [entry for entry in words if len(entry.text) <= _SHORT]
    explained = [entry for entry in words if entry.clue or entry.english]
    return deck._replace(piles={**deck.piles, everyday: explained})
