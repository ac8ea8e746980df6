"""Saves and deletes the player's own lists, and keeps their progress in step."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from hangman_tui.game.session import Session
from hangman_tui.library.bundled_lists import list_names
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import Pile
from hangman_tui.library.languages import get_language
from hangman_tui.library.own import OwnList
from hangman_tui.notices import ListError, Notice, Topic
from hangman_tui.storage import piles
from hangman_tui.storage.round import Round, WordKey
from hangman_tui.study.list_contents import ListContents
from hangman_tui.study.schedule import Schedule


class Saved(NamedTuple):
    own: OwnList
    # How many words left study, and how many came back.
    news: list[Notice]


def _news(*, left: int = 0, back: int = 0) -> list[Notice]:
    counts = {Topic.LEFT_STUDY: left, Topic.BACK_IN_STUDY: back}
    return [Notice(topic, count=count) for topic, count in counts.items() if count]


class ListChanges:
    def __init__(self, session: Session, schedule: Schedule) -> None:
        self._lists, self._store = session.shelf.own, session.store
        self._schedule = schedule
        self._learners = get_language(session.meanings_language)

    def add(self, deck: Deck, *, replace: bool = False) -> Saved:
        """Save a new list. With `replace`, it takes the place of a list with that name."""
        old = self._read(self._lists.named(deck.name)) if replace else None
        deck = self._with_meanings(deck, old)
        return self._after_saving(old, self._lists.add(deck, replace=replace), deck)

    def update(self, own: OwnList, deck: Deck) -> Saved:
        old = self._read(own)
        deck = self._with_meanings(deck, old)
        return self._after_saving(old, self._lists.update(own, deck), deck)

    def delete(self, identifier: str) -> list[Notice]:
        old = self._read(self._lists.get(identifier))
        self._lists.delete(identifier)
        return _news(left=self._remove_unlisted(old) if old else 0)

    def match_all(self) -> list[Notice]:
        """Bring rounds that were imported, or stored by an earlier release, in step."""
        for contents in self._all():
            self._move_progress(contents)
        return _news(back=self._schedule.restore(self._listed(self._schedule.decisions.removed())))

    def language_played(self, deck: Deck) -> str:
        """The language in which a list that was just read has been played. Empty if it is new."""
        contents, times = self._contents(deck), dict[str, str]()
        for language, pile in self._unlisted_piles(contents):
            if not pile.reverse_of and contents.is_same_list(
                pile, piles.words_in(self._store, language, pile)
            ):
                times |= {at: language for at, _ in piles.last_dealt(self._store, language, pile)}
        return times[max(times)] if times else ""

    def follow_file(self, deck: Deck) -> None:
        """Move the progress of a list that is played from its file to the language that it has."""
        self._move_progress(self._contents(deck))

    def _contents(self, deck: Deck) -> ListContents:
        return ListContents(deck, self._learners, self._store)

    def _unlisted_piles(self, contents: ListContents) -> Iterator[tuple[str, Pile]]:
        """The list's own piles, and those of files and of lists that are not on the shelf."""
        others = {own.pile for own in self._lists.scan()[0]} - {contents.pile}
        for language, pile in piles.own_or_reversed(self._store):
            if pile.is_own and pile.forward not in others:
                yield language, pile

    def _read(self, own: OwnList | None) -> ListContents | None:
        """A list's words. None for a damaged list, whose words therefore stay in study."""
        with suppress(ListError):
            return own and self._contents(self._lists.deck(own))
        return None

    def _all(self) -> Iterator[ListContents]:
        return filter(None, map(self._read, self._lists.scan()[0]))

    def _with_meanings(self, deck: Deck, old: ListContents | None) -> Deck:
        """Give the meanings the language that they had, or have been played in."""
        if deck.meanings or not old:
            return deck
        played = {pile for _language, pile in piles.own_or_reversed(self._store)}
        was_reversed = old.pile._replace(reverse_of=old.deck.language) in played
        turned = old.reversed if was_reversed else None
        return deck._replace(meanings=turned.language if turned else old.deck.meanings)

    def _after_saving(self, old: ListContents | None, own: OwnList, deck: Deck) -> Saved:
        new = self._contents(deck._replace(piles={own.pile: deck.entries}))
        self._move_progress(new)
        left = self._remove_unlisted(old) if old else 0
        back = self._schedule.restore(list(filter(new.has, self._schedule.decisions.removed())))
        return Saved(own, _news(left=left, back=back))

    def _move_progress(self, new: ListContents) -> None:
        """Move the rounds of a list's words to the languages and the spelling that it now has."""
        moves: dict[Round, Round] = {}
        for language, pile in self._unlisted_piles(new):
            words = piles.words_in(self._store, language, pile)
            changed = {word for word in words if new.counterpart(word) not in (None, word)}
            if changed and (pile.forward == new.pile or new.is_same_list(pile, words)):
                rounds = piles.rounds_in(self._store, language, pile)
                moves |= {each: new.relabelled(each) for each in rounds if each.word in changed}
        if moves:
            self._schedule.catch_up()
            self._schedule.decisions.follow({a.word: b.word for a, b in moves.items()})
            piles.relabel(self._store, moves.values())

    def _remove_unlisted(self, old: ListContents) -> int:
        """Take the words out of study that the list had, and that no list has now."""
        words = self._schedule.words()
        for language, pile in piles.own_or_reversed(self._store):
            if pile.forward == old.pile:
                # A misspelt word is often corrected in the middle of its first round.
                begun = piles.unfinished_for_study(self._store, language, pile)
                words |= {played.word for played in begun}
        had = [word for word in words if old.has(word) and not self._schedule.has_left(word)]
        return self._schedule.remove(list(set(had) - set(self._listed(had))))

    def _listed(self, words: list[WordKey]) -> list[WordKey]:
        """The words that an own list has, or that the player has met in a bundled one."""
        listed = [word for word in words if self._is_bundled(word)]
        rest = set(words) - set(listed)
        for contents in self._all() if rest else ():
            listed += filter(contents.has, rest)
            rest -= set(listed)
        return listed

    def _is_bundled(self, word: WordKey) -> bool:
        bundled = list_names(word.reverse_of or word.language)
        return not piles.of_word(self._store, word).isdisjoint(map(Pile, bundled))
