"""Saves and deletes the player's own lists, and keeps their progress in step."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from hangman_tui.library.bundled_lists import list_names
from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import Language, get_alphabet
from hangman_tui.library.own import OwnList, OwnLists
from hangman_tui.notices import ListError, Notice, Topic
from hangman_tui.play.soundness import is_sound
from hangman_tui.progress import piles
from hangman_tui.progress.round import Round, WordKey, reversed_pile, split_pile
from hangman_tui.progress.schedule import Schedule
from hangman_tui.progress.store import Store


class Saved(NamedTuple):
    own: OwnList
    # How many words left study, and how many came back.
    news: list[Notice]


class _Contents:
    """The words of one list, in both directions."""

    def __init__(self, own: OwnList, deck: Deck, learners: Language, store: Store) -> None:
        self.own = own
        self._deck = deck._replace(piles={own.pile: deck.entries})
        self._learners = learners
        self._store = store
        self._spellings: dict[tuple[str, bool], dict[str, str]] = {}

    @cached_property
    def reversed(self) -> Deck | None:
        from hangman_tui.play.reverse import reverse

        with suppress(ListError):
            return reverse(self._deck, self._learners, self._store).deck
        return None

    def deck_for(self, reverse_of: str) -> Deck | None:
        return self.reversed if reverse_of else self._deck

    def counterpart(self, word: WordKey) -> WordKey | None:
        """The word as the list has it, in whatever language. That may repair its spelling."""
        if not (deck := self.deck_for(word.reverse_of)):
            return None

        def plain(text: str) -> str:
            return deck.alphabet.normalise(get_alphabet(word.language).normalise(text))

        if (key := (word.language, bool(word.reverse_of))) not in self._spellings:
            self._spellings[key] = {plain(entry.text): entry.text for entry in deck.entries}
        text = self._spellings[key].get(plain(word.text))
        reverse_of = word.reverse_of and self.own.language
        return WordKey(deck.language, text, reverse_of) if text else None

    def has(self, word: WordKey) -> bool:
        is_ours = (word.reverse_of or word.language) == self.own.language
        return is_ours and self.counterpart(word) == word

    def relabelled(self, played: Round) -> Round:
        """The round in the list's languages. Unchanged if the list lacks its word."""
        word, deck = self.counterpart(played.word), self.deck_for(played.reverse_of)
        if not (word and deck):
            return played
        pile = split_pile(played.pile).forward
        moved = played._replace(
            language=word.language,
            keys=deck.alphabet.letters,
            secret=word.text,
            pile=reversed_pile(pile, word.reverse_of) if word.reverse_of else pile,
        )
        # The moves of an unfinished round may not be letters of the new alphabet.
        return moved if is_sound(moved) else played


def _news(*, left: int = 0, back: int = 0) -> list[Notice]:
    counts = {Topic.LEFT_STUDY: left, Topic.BACK_IN_STUDY: back}
    return [Notice(topic, count=count) for topic, count in counts.items() if count]


class ListChanges:
    def __init__(
        self, lists: OwnLists, store: Store, schedule: Schedule, learners: Language
    ) -> None:
        self._lists = lists
        self._store = store
        self._schedule = schedule
        self._learners = learners

    def add(self, deck: Deck, *, replace: bool = False) -> Saved:
        """With `replace`, it takes the place of a list with that name."""
        old = self._read(self._lists.named(deck.name)) if replace else None
        deck = self._with_meanings(deck, old)
        return self._saved(old, self._lists.add(deck, replace=replace), deck)

    def update(self, own: OwnList, deck: Deck) -> Saved:
        old = self._read(own)
        deck = self._with_meanings(deck, old)
        return self._saved(old, self._lists.update(own, deck), deck)

    def delete(self, identifier: str) -> list[Notice]:
        old = self._read(self._lists.get(identifier))
        self._lists.delete(identifier)
        return _news(left=self._let_go(old) if old else 0)

    def match_all(self) -> list[Notice]:
        """Bring rounds that were imported, or stored by an earlier release, in step."""
        for contents in self._all():
            self._follow(None, contents)
        return _news(back=self._schedule.restore(self._listed(self._schedule.decisions.removed())))

    def _read(self, own: OwnList | None) -> _Contents | None:
        """The words of a damaged list cannot be told, so they stay in study."""
        with suppress(ListError):
            return own and _Contents(own, self._lists.deck(own), self._learners, self._store)
        return None

    def _all(self) -> Iterator[_Contents]:
        return filter(None, map(self._read, self._lists.scan()[0]))

    def _with_meanings(self, deck: Deck, old: _Contents | None) -> Deck:
        """The meanings keep the language that they were given, or have been played in."""
        if deck.meanings or not old:
            return deck
        played = {pile for _language, pile in piles.played(self._store)}
        was_reversed = reversed_pile(old.own.pile, old.own.language) in played
        turned = old.reversed if was_reversed else None
        return deck._replace(meanings=turned.language if turned else old.own.meanings)

    def _saved(self, old: _Contents | None, own: OwnList, deck: Deck) -> Saved:
        new = _Contents(own, deck, self._learners, self._store)
        self._follow(old, new)
        left = self._let_go(old) if old else 0
        back = self._schedule.restore(list(filter(new.has, self._schedule.decisions.removed())))
        return Saved(own, _news(left=left, back=back))

    def _follow(self, old: _Contents | None, new: _Contents) -> None:
        """Move the rounds of a list's words to the languages that it now has."""
        on_the_shelf = {own.pile for own in self._lists.scan()[0]}
        moves: dict[Round, Round] = {}
        for language, pile in piles.played(self._store):
            reverse_of, forward = split_pile(pile)
            is_its_own = forward == new.own.pile
            # Its words may have been learnt from its file, or under an id that it had elsewhere.
            has_no_list = forward not in (*on_the_shelf, *list_names(reverse_of or language), "")
            if not (is_its_own or (old and has_no_list)) or not (deck := new.deck_for(reverse_of)):
                continue
            if (language, reverse_of) != (deck.language, reverse_of and new.own.language):
                rounds = piles.rounds_in(self._store, language, pile)
                ours = (each for each in rounds if is_its_own or (old and old.has(each.word)))
                moves |= {each: moved for each in ours if (moved := new.relabelled(each)) != each}
        if moves:
            self._schedule.catch_up()
            self._schedule.decisions.follow({a.word: b.word for a, b in moves.items()})
            piles.relabel(self._store, moves.values())

    def _let_go(self, old: _Contents) -> int:
        """Take the words out of study that the list had, and that no list has now."""
        words = self._schedule.words()
        for language, pile in piles.played(self._store):
            if split_pile(pile).forward == old.own.pile:
                # A misspelt word is often corrected in the middle of its first round.
                begun = piles.unfinished_for_study(self._store, language, pile)
                words |= {played.word for played in begun}
        had = [word for word in words if old.has(word) and not self._schedule.has_left(word)]
        return self._schedule.remove(list(set(had) - set(self._listed(had))))

    def _listed(self, words: list[WordKey]) -> list[WordKey]:
        """Those that an own list has, or that the player has met in a bundled one."""
        listed = [word for word in words if self._is_bundled(word)]
        rest = set(words) - set(listed)
        for contents in self._all() if rest else ():
            listed += filter(contents.has, rest)
            rest -= set(listed)
        return listed

    def _is_bundled(self, word: WordKey) -> bool:
        return not piles.of_word(self._store, word).isdisjoint(
            list_names(word.reverse_of or word.language)
        )
