"""Finds the words to study: those that are due, and those that have not been met."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import NamedTuple

from hangman_tui.library.bundled_lists import BOOKS, list_names
from hangman_tui.library.concepts import first_words
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.for_children import is_for_children
from hangman_tui.library.languages import get_alphabet, get_language
from hangman_tui.library.own import PILE_PREFIX
from hangman_tui.notices import ListError, Topic
from hangman_tui.play.found import reverse_of
from hangman_tui.play.order import shuffled
from hangman_tui.play.plan import Plan
from hangman_tui.play.session import Session
from hangman_tui.play.suitable import suitable
from hangman_tui.progress.round import Round, WordKey, split_pile
from hangman_tui.progress.settings import KIDS


class Lesson(NamedTuple):
    entry: Entry
    pile: str
    deck: Deck

    @property
    def word(self) -> WordKey:
        return WordKey(self.deck.language, self.entry.text, split_pile(self.pile).reverse_of)


def _by_text(deck: Deck) -> dict[str, Lesson]:
    piles = ((name, pile) for name, pile in deck.piles.items() if name not in BOOKS)
    return {entry.text: Lesson(entry, name, deck) for name, pile in piles for entry in pile}


def _as_stored(played: Round) -> Lesson:
    """For a word whose list need not be at hand."""
    entry = Entry(played.secret, played.clue, played.english, "", played.example, played.written)
    alphabet = get_alphabet(played.language)._replace(letters=played.keys)
    return Lesson(entry, played.pile, Deck(played.language, alphabet, {}, played.title))


def _suits_a_child(played: Round | None) -> bool:
    if not played:
        return False
    is_own = bool(played.title)
    return is_own or is_for_children(Entry(played.secret, english=played.english), played.pile)


def _due_words(session: Session, level: str, day: date) -> dict[WordKey, str]:
    """As `Schedule.due`. A child does not get the words of a grown-up in the same home."""
    due = session.schedule.due(day).items()
    return {w: last for w, last in due if level != KIDS or _suits_a_child(session.store.get(last))}


def count_due(session: Session) -> int:
    if session.settings.level == KIDS:
        return len(_due_words(session, KIDS, session.study_day))
    return session.schedule.count_due(session.study_day)


class Practice:
    def __init__(self, plan: Plan, level: str, session: Session) -> None:
        """Due words are limited to the plan's language, list and direction, if it has them."""
        self._plan = plan
        self._level = level
        self._session = session
        self._lists: dict[tuple[str, str], dict[str, Lesson]] = {}

    def without_list(self) -> "Practice":
        return Practice(self._plan._replace(category=None, deck=None), self._level, self._session)

    @cached_property
    def _chosen(self) -> Deck | None:
        plan = self._plan
        if not (plan.language and (plan.deck or plan.category)):
            return None
        deck = plan.deck_from(self._session, self._level)
        if deck.piles.keys() <= set(BOOKS):
            raise ListError(Topic.BOOKS_NOT_STUDIED)
        return deck

    @cached_property
    def _chosen_lessons(self) -> dict[WordKey, Lesson]:
        return {x.word: x for x in _by_text(self._chosen).values()} if self._chosen else {}

    @cached_property
    def studied(self) -> Deck | None:
        """Where new words come from: the plan's list, or else the one that was studied last."""
        if self._chosen:
            return self._chosen
        for played in self._session.store.last_studied():
            if self._is_wanted(played.word):
                plan = Plan(language=played.list_language, category=played.category)
                plan = plan._replace(reverse=bool(played.reverse_of))
                with suppress(ListError):
                    return plan.deck_from(self._session, self._level)
        return None

    def _is_wanted(self, word: WordKey) -> bool:
        if self._chosen:
            return word in self._chosen_lessons
        in_language = self._plan.language in (None, word.reverse_of or word.language)
        return in_language and self._plan.reverse in (None, bool(word.reverse_of))

    def due(self, day: date) -> dict[WordKey, str]:
        """As `Schedule.due`."""
        due = _due_words(self._session, self._level, day)
        return {word: last for word, last in due.items() if self._is_wanted(word)}

    def reviews(self) -> Iterator[Lesson]:
        """Today's, the longest due first."""
        for word, last in self.due(self._session.study_day).items():
            if lesson := self._chosen_lessons.get(word) or self._find(
                self._session.store.get(last)
            ):
                yield lesson
            else:
                self._session.schedule.retire(word)

    def lesson_of(self, played: Round) -> Lesson:
        """A round's word as its list has it now, or else as the round has it."""
        return self._chosen_lessons.get(played.word) or self._find(played) or _as_stored(played)

    def _find(self, played: Round | None) -> Lesson | None:
        """The word as its list has it now. None if it has been corrected or removed."""
        if not played:
            return None
        pile = split_pile(played.pile).forward
        if not (pile.startswith(PILE_PREFIX) or pile in list_names(played.list_language)):
            return _as_stored(played)
        if (key := (played.language, played.pile)) not in self._lists:
            self._lists[key] = {}
            with suppress(ListError):
                deck = self._session.shelf.pile(played.list_language, pile)
                if played.reverse_of:
                    from hangman_tui.play.reverse import reverse

                    deck = reverse(deck, get_language(played.language)).deck
                self._lists[key] = _by_text(deck.once_each())
        lesson = self._lists[key].get(played.secret)
        # The meanings of a list that was edited may now be in another language.
        return lesson if lesson and lesson.word == played.word else None

    @cached_property
    def _in_order(self) -> list[Lesson]:
        """The list's words, always in one order, so that a sitting that was left has the same."""
        if not (deck := self.studied):
            return []
        lessons = _by_text(suitable(deck, "normal"))
        if deck.name or reverse_of(deck):
            return list(lessons.values())
        easy = _by_text(suitable(deck, "easy"))
        places = {entry.text: place for place, entry in enumerate(first_words(deck.language))}
        texts = shuffled(lessons, "study")
        texts.sort(key=lambda text: (places.get(text, len(places)), text not in easy))
        return [lessons[text] for text in texts]

    def unseen(self) -> Iterator[Lesson]:
        """An own list's in its order. In a bundled list the first words, and then the easy ones."""
        if deck := self.studied:
            seen = self._session.schedule.seen(deck.language, reverse_of(deck))
            yield from (lesson for lesson in self._in_order if lesson.entry.text not in seen)

    def introduced_today(self) -> int:
        if not (deck := self.studied):
            return 0
        session = self._session
        return len(session.schedule.introduced(deck.language, reverse_of(deck), session.study_day))
