"""Chooses what to practise: the words that are due, then a few new ones a day."""

from collections import deque
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from hangman_tui.library.bundled_lists import list_names
from hangman_tui.library.concepts import first_words
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.for_children import is_for_children
from hangman_tui.library.languages import get_alphabet
from hangman_tui.library.own import PILE_PREFIX
from hangman_tui.notices import ListError, NothingToPlayError, Topic
from hangman_tui.play.session import Session
from hangman_tui.play.suitable import suitable
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import KIDS

NEW_WORDS_A_DAY = 5


class Lesson(NamedTuple):
    entry: Entry
    pile: str
    deck: Deck


def _by_text(deck: Deck) -> dict[str, Lesson]:
    return {e.text: Lesson(e, name, deck) for name, pile in deck.piles.items() for e in pile}


def _as_stored(played: Round) -> Lesson:
    """For a word from a file, which need not be at hand."""
    entry = Entry(played.secret, played.clue, played.english, "", played.example, played.written)
    alphabet = get_alphabet(played.language)._replace(letters=played.keys)
    return Lesson(entry, played.pile, Deck(played.language, alphabet, {}, played.title))


def _suits_a_child(played: Round | None) -> bool:
    if not played:
        return False
    is_own = bool(played.title)
    return is_own or is_for_children(Entry(played.secret, english=played.english), played.pile)


def _due_words(session: Session, level: str) -> list[tuple[str, str, str]]:
    """As `Schedule.due`. A child does not get the words of a grown-up in the same home."""
    due = session.schedule.due(session.today)
    return [word for word in due if level != KIDS or _suits_a_child(session.store.get(word[2]))]


def count_due(session: Session) -> int:
    if session.settings.level == KIDS:
        return len(_due_words(session, KIDS))
    return session.schedule.count_due(session.today)


class Practice:
    def __init__(
        self,
        session: Session,
        language: str | None,
        chosen: Deck | None,
        studied: Deck | None,
        level: str,
    ) -> None:
        """Due words are limited to `language` and `chosen`. New ones come from `studied`."""
        self._session = session
        self._language = language
        self._chosen = _by_text(chosen) if chosen else None
        self._studied = studied
        self._level = level
        self._queue: deque[tuple[str, str, str]] = deque()
        self._lists: dict[tuple[str, str], dict[str, Lesson]] = {}
        self._last = ""

    def draw(self) -> Lesson:
        """A word that was just lost waits for one other word, if there is any."""
        lesson = self._due(but=self._last) or self._new() or self._due(but="")
        if not lesson:
            raise NothingToPlayError(
                Topic.STUDIED_ENOUGH if self._studied else Topic.NOTHING_TO_PRACTISE
            )
        self._last = lesson.entry.text
        return lesson

    def _due(self, but: str) -> Lesson | None:
        for refill in (False, True):
            if refill:
                self._queue.extend(
                    (language, secret, round_id)
                    for language, secret, round_id in _due_words(self._session, self._level)
                    if self._language in (None, language)
                    and (self._chosen is None or secret in self._chosen)
                    and secret != but
                )
            while self._queue:
                language, secret, round_id = self._queue.popleft()
                if lesson := self._chosen[secret] if self._chosen else self._find(round_id):
                    return lesson
                self._session.schedule.retire(language, secret)
        return None

    def _find(self, round_id: str) -> Lesson | None:
        """The word as its list has it now. None if it has been corrected or removed."""
        if not (played := self._session.store.get(round_id)):
            return None
        if not (played.pile.startswith(PILE_PREFIX) or played.pile in list_names(played.language)):
            return _as_stored(played)
        if (key := (played.language, played.pile)) not in self._lists:
            self._lists[key] = {}
            with suppress(ListError):
                self._lists[key] = _by_text(self._session.shelf.pile(*key))
        return self._lists[key].get(played.secret)

    @cached_property
    def _unseen(self) -> list[Lesson]:
        """They are taken from the end: the first words in their order, then the easy ones."""
        assert self._studied
        seen = self._session.schedule.seen(self._studied.language)
        easy, normal = (_by_text(suitable(self._studied, level)) for level in ("easy", "normal"))
        unseen = [lesson for text, lesson in normal.items() if text not in seen]
        self._session.random.shuffle(unseen)
        first = [] if self._studied.name else first_words(self._studied.language)
        worth = {entry.text: place for place, entry in enumerate(reversed(first), 1)}
        return sorted(unseen, key=lambda x: (worth.get(x.entry.text, 0), x.entry.text in easy))

    def _new(self) -> Lesson | None:
        if not self._studied:
            return None
        today = self._session.schedule.introduced(self._studied.language, self._session.today)
        return self._unseen.pop() if len(today) < NEW_WORDS_A_DAY and self._unseen else None
