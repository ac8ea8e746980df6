"""One lesson of a class: its words and rules, and which of a pupil's rounds count in it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Protocol, Self, TypeVar

from msgspec.structs import astuple

from hangman_tui.classroom.records.class_file import (
    LessonSetup,
    Pupil,
    StoredEntry,
    StoredLesson,
    StoredWords,
)
from hangman_tui.game.order import Draw, SeededOrder, shuffled
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import Pile
from hangman_tui.library.languages import get_alphabet


class Played(Protocol):
    """What results are worked out from. A `Round` has it, and so has its `Outcome`."""

    @property
    def secret(self) -> str: ...
    @property
    def won(self) -> bool | None: ...
    @property
    def lives_lost(self) -> int: ...
    @property
    def hinted(self) -> int: ...


P = TypeVar("P", bound=Played)


@dataclass(frozen=True)
class Lesson:
    # The pupils' rounds have it as their series.
    id: str
    title: str
    date: date
    # Only the words that it plays, so that it outlives its list.
    deck: Deck
    setup: LessonSetup

    @property
    def repeats_words(self) -> bool:
        return self.setup.rounds > len(self.deck.entries)

    def words_for(self, pupil: Pupil) -> list[Draw]:
        """Its words in this pupil's order. One comes again only after all the others."""
        order = SeededOrder(self.deck, self.setup.seed)
        words = [order.draw() for _round in range(self.setup.rounds)]
        size = len(self.deck.entries)
        places = map(int, shuffled(map(str, range(len(words))), pupil.order + self.id))
        return [words[place] for place in sorted(places, key=lambda place: place // size)]

    def counted(self, stored: Sequence[P]) -> list[P]:
        """The finished rounds that count, and then the one in play, if any.

        After damage or a merge, a pupil may have played a word twice. The first try counts.
        """
        entries = self.deck.entries
        left = Counter({entry.text: ceil(self.setup.rounds / len(entries)) for entry in entries})
        finished = []
        for played in stored:
            if played.won is not None and left[played.secret]:
                left[played.secret] -= 1
                finished.append(played)
        begun = [played for played in stored if played.won is None and left[played.secret]]
        return [*finished, *begun[-1:]][: self.setup.rounds]

    @classmethod
    def from_stored(cls, stored: StoredLesson) -> Self:
        def read(entries: Iterable[StoredEntry]) -> list[Entry]:
            return [Entry(*astuple(entry)) for entry in entries]

        words = stored.words
        alphabet = get_alphabet(words.language)._replace(letters=words.keys)
        piles = {Pile.parse(name): read(entries) for name, entries in words.piles.items()}
        deck = Deck(words.language, alphabet, piles, words.name, whole=read(words.fitting))
        return cls(stored.id, stored.title, stored.date, deck, stored.rules)

    def to_stored(self) -> StoredLesson:
        def stored(entries: Iterable[Entry]) -> list[StoredEntry]:
            return [StoredEntry(*entry[:-1]) for entry in entries]

        deck = self.deck
        piles = {str(pile): stored(entries) for pile, entries in deck.piles.items()}
        fitting = tuple(stored(deck.whole))
        words = StoredWords(deck.language, deck.name, deck.alphabet.letters, piles, fitting)
        return StoredLesson(self.id, self.title, self.date, self.setup, words)
