"""Finds stored words and rounds in an own list, whose language or spelling may have changed."""

from contextlib import suppress
from functools import cached_property

from hangman_tui.game.validation import is_valid
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import Origin, Pile
from hangman_tui.library.languages import Language, get_alphabet
from hangman_tui.notices import ListError
from hangman_tui.storage.round import Round, WordKey
from hangman_tui.storage.store import Store

_TELLING_WORDS, _NEARLY_ALL = 5, 0.8


class ListContents:
    """The words of one list, in both directions."""

    def __init__(self, deck: Deck, learners: Language, store: Store) -> None:
        (self.pile,) = deck.piles
        self.deck = deck
        self._learners = learners
        self._store = store
        self._spellings: dict[tuple[str, bool], dict[str, str]] = {}

    @cached_property
    def reversed(self) -> Deck | None:
        from hangman_tui.game.reverse import reverse

        with suppress(ListError):
            return reverse(self.deck, self._learners, self._store).deck
        return None

    def deck_for(self, reverse_of: str) -> Deck | None:
        return self.reversed if reverse_of else self.deck

    def counterpart(self, word: WordKey) -> WordKey | None:
        """The word as the list has it, in whatever language, case or repaired spelling."""
        if not (deck := self.deck_for(word.reverse_of)):
            return None
        earlier = get_alphabet(word.language)

        def plain(text: str) -> str:
            return deck.alphabet.lower(deck.alphabet.normalise(earlier.normalise(text)))

        if (key := (word.language, bool(word.reverse_of))) not in self._spellings:
            texts = [entry.text for entry in deck.entries]
            plains = plain("\n".join(texts)).split("\n")
            self._spellings[key] = dict(zip(plains + texts, texts + texts, strict=True))
        text = self._spellings[key].get(word.text) or self._spellings[key].get(plain(word.text))
        reverse_of = word.reverse_of and self.deck.language
        return WordKey(deck.language, text, reverse_of) if text else None

    def has(self, word: WordKey) -> bool:
        is_ours = (word.reverse_of or word.language) == self.deck.language
        return is_ours and self.counterpart(word) == word

    def is_same_list(self, pile: Pile, words: list[WordKey]) -> bool:
        """Whether a pile with these played words was this list: its file, or its former name."""
        shared = sum(bool(self.counterpart(word)) for word in words)
        if pile.forward in (self.pile, Pile(self.deck.name, Origin.FILE)):
            # A name such as "week" is used again for other words.
            return shared >= max(min(len(words), len(self.deck.entries)) / 2, 1)
        # Related languages share words, so a few of them prove nothing about a longer list.
        enough = max(min(_TELLING_WORDS, len(self.deck.entries)), 2)
        return shared >= max(_NEARLY_ALL * len(words), enough)

    def relabelled(self, played: Round) -> Round:
        """The round in the list's languages. Unchanged if the list lacks its word."""
        word, deck = self.counterpart(played.word), self.deck_for(played.reverse_of)
        if not (word and deck):
            return played
        moved = played._replace(
            language=word.language,
            keys=deck.alphabet.letters,
            secret=word.text,
            pile=played.pile._replace(reverse_of=word.reverse_of),
        )
        # The moves of an unfinished round may not be letters of the new alphabet.
        return moved if is_valid(moved) else played
