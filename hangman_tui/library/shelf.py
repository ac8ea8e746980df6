"""The lists that can be chosen from the menus."""

from pathlib import Path
from typing import NamedTuple

from hangman_tui.library.bundled_lists import (
    FROM_CONCEPTS,
    bundled_entries,
    list_names,
    list_size,
    part_sizes,
    piles_of_any,
)
from hangman_tui.library.deck import ANY, Deck, Part
from hangman_tui.library.drafts import Drafts
from hangman_tui.library.languages import Language, get_language, in_menu_order, language_codes
from hangman_tui.library.own import PILE_PREFIX, OwnList, OwnLists
from hangman_tui.notices import ListError, Topic


class Category(NamedTuple):
    id: str
    size: int
    # These two are for a player's own list.
    name: str = ""
    pile: str = ""


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.own = OwnLists(folder / "lists")
        self.drafts = Drafts(folder / "drafts")
        self._known_parts: tuple[object, dict[str, Part]] = (None, {})

    def languages(self, *, bundled_only: bool = False) -> list[Language]:
        """Those that have a list."""
        own = () if bundled_only else {own.language for own in self.own.scan()[0]}
        return in_menu_order(code for code in language_codes() if code in own or list_names(code))

    def categories(self, code: str) -> list[Category]:
        bundled = [Category(name, list_size(code, name)) for name in list_names(code)]
        return bundled + [
            Category(name, own.size, own.name, own.pile) for name, own in self._own(code).items()
        ]

    def parts(self, code: str, category: str) -> list[Category]:
        """Of a list that has any. An id is such as "pictures/food" or "term/unit-2"."""
        own, parts = self._own(code).get(category), {}
        if own:
            parts = self._parts(own)
        elif category in FROM_CONCEPTS and category in list_names(code):
            # The interface names these.
            parts = {key: Part("", size) for key, size in part_sizes(code, category).items()}
        return [Category(f"{category}/{key}", part.size, part.name) for key, part in parts.items()]

    def _parts(self, own: OwnList) -> dict[str, Part]:
        # Finding them reads the whole list, and every deal asks whether its part is offered.
        if (version := self.own.version(own)) != self._known_parts[0]:
            try:
                self._known_parts = version, self.own.deck(own).parts()
            except ListError:
                return {}
        return self._known_parts[1]

    def offers(self, code: str, category: str | None) -> bool:
        offered = [*list_names(code), *self._own(code)]
        whole, slash, part = (category or "").partition("/")
        if slash and part != ANY:
            return any(each.id == category for each in self.parts(code, whole))
        return whole in offered or (category == ANY and bool(offered))

    def deck(self, code: str, category: str) -> Deck:
        whole, _slash, part = category.partition("/")
        if not (deck := self._whole_deck(code, whole).only(part or ANY)):
            raise ListError(Topic.NO_SUCH_LIST, name=category)
        return deck

    def pile(self, code: str, name: str) -> Deck:
        """The list that a stored round names as its pile."""
        if not name.startswith(PILE_PREFIX):
            return self.deck(code, name)
        for own in self._own(code).values():
            if own.pile == name:
                return self.own.deck(own)
        raise ListError(Topic.NO_SUCH_LIST, name=name)

    def _whole_deck(self, code: str, category: str) -> Deck:
        alphabet, bundled, own = get_language(code).alphabet, list_names(code), self._own(code)
        if category in own:
            return self.own.deck(own[category])
        if category == ANY and not bundled:
            decks = [self.own.deck(each) for each in own.values()]
            keys = "".join(dict.fromkeys("".join(deck.alphabet.letters for deck in decks)))
            piles = {name: pile for deck in decks for name, pile in deck.piles.items()}
            return Deck(
                code, alphabet._replace(letters=keys), piles, ", ".join(d.name for d in decks)
            )
        if category != ANY and category not in bundled:
            raise ListError(Topic.NO_SUCH_LIST, name=category)
        lists = (
            piles_of_any(code) if category == ANY else {category: bundled_entries(code, category)}
        )
        texts = (entry.text for pile in lists.values() for entry in pile)
        return Deck(code, alphabet.extended(texts), lists)

    def is_set_to_reverse(self, code: str, category: str) -> bool:
        """Whether it is an own list, or a part of one, that is set to be played in reverse."""
        own = self._own(code).get(category.partition("/")[0])
        return bool(own and own.reverse)

    def category_id(self, own: OwnList) -> str:
        taken = own.id == ANY or own.id in list_names(own.language)
        # No slug has an underscore, so this cannot be another own list's id.
        return f"my_{own.id}" if taken else own.id

    def _own(self, code: str) -> dict[str, OwnList]:
        return {self.category_id(own): own for own in self.own.scan()[0] if own.language == code}
