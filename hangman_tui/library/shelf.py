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
from hangman_tui.library.deck import Deck, Part
from hangman_tui.library.drafts import Drafts
from hangman_tui.library.ids import ALL_LISTS, ANY, CategoryId, Pile
from hangman_tui.library.languages import (
    Language,
    all_languages,
    get_language,
    in_menu_order,
    language_codes,
)
from hangman_tui.library.own import OwnList, OwnLists
from hangman_tui.notices import ListError, Topic


class Category(NamedTuple):
    id: CategoryId
    size: int
    # Of a player's own list, or of its part. The interface names the bundled ones.
    name: str = ""
    own: OwnList | None = None


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.own = OwnLists(folder / "lists")
        self.drafts = Drafts(folder / "drafts")
        self._known_parts: tuple[object, dict[str, Part]] = (None, {})

    def languages(self, *, for_daily: bool = False) -> list[Language]:
        """The languages that have a list, or that have a daily puzzle."""
        if for_daily:
            return [language for language in all_languages() if language.daily]
        own = {own.language for own in self.own.scan()[0]}
        return in_menu_order(code for code in language_codes() if code in own or list_names(code))

    def categories(self, code: str) -> list[Category]:
        bundled = [Category(CategoryId(name), list_size(code, name)) for name in list_names(code)]
        own_lists = self._own(code).values()
        return bundled + [Category(self.category_id(x), x.size, x.name, x) for x in own_lists]

    def parts(self, code: str, category: CategoryId) -> list[Category]:
        """The parts of a list. Empty if it has none, or is a part itself."""
        own, list_id, parts = self._own(code).get(category), category.list_id, {}
        if own:
            parts = self._parts(own)
        elif list_id in FROM_CONCEPTS and list_id in list_names(code) and not category.part:
            parts = {key: Part("", size) for key, size in part_sizes(code, list_id).items()}
        return [Category(CategoryId(list_id, key), x.size, x.name, own) for key, x in parts.items()]

    def _parts(self, own: OwnList) -> dict[str, Part]:
        # Finding them reads the whole list, and every deal asks whether its part is offered.
        if (version := self.own.version(own)) != self._known_parts[0]:
            try:
                self._known_parts = version, self.own.deck(own).parts()
            except ListError:
                return {}
        return self._known_parts[1]

    def offers(self, code: str, category: CategoryId) -> bool:
        if category.part not in ("", ANY):
            return any(each.id == category for each in self.parts(code, category.whole))
        offered = [*map(CategoryId, list_names(code)), *self._own(code)]
        return category.whole in offered or (category == ALL_LISTS and bool(offered))

    def deck(self, code: str, category: CategoryId) -> Deck:
        if not (deck := self._whole_deck(code, category.whole).only(category.part or ANY)):
            raise ListError(Topic.NO_SUCH_LIST, name=category)
        return deck

    def deck_of_pile(self, code: str, pile: Pile) -> Deck:
        """The whole list that a stored round was dealt from, as it is played forward."""
        if not pile.is_own:
            return self.deck(code, CategoryId(pile.name))
        for own in self._own(code).values():
            if own.pile == pile.forward:
                return self.own.deck(own)
        raise ListError(Topic.NO_SUCH_LIST, name=pile.name)

    def _whole_deck(self, code: str, category: CategoryId) -> Deck:
        alphabet, bundled, own = get_language(code).alphabet, list_names(code), self._own(code)
        if category in own:
            return self.own.deck(own[category])
        if category == ALL_LISTS and not bundled:
            decks = [self.own.deck(each) for each in own.values()]
            keys = "".join(dict.fromkeys("".join(deck.alphabet.letters for deck in decks)))
            piles = {name: pile for deck in decks for name, pile in deck.piles.items()}
            return Deck(
                code, alphabet._replace(letters=keys), piles, ", ".join(d.name for d in decks)
            )
        if (name := category.list_id) not in (ANY, *bundled):
            raise ListError(Topic.NO_SUCH_LIST, name=category)
        lists = piles_of_any(code) if name == ANY else {name: bundled_entries(code, name)}
        texts = (entry.text for entries in lists.values() for entry in entries)
        return Deck(code, alphabet.extended(texts), {Pile(x): lists[x] for x in lists})

    def is_set_to_reverse(self, code: str, category: CategoryId) -> bool:
        """Whether it is an own list, or a part of one, that is set to be played in reverse."""
        own = self._own(code).get(category.whole)
        return bool(own and own.reverse)

    def category_id(self, own: OwnList) -> CategoryId:
        taken = own.id == ANY or own.id in list_names(own.language)
        # No slug has an underscore, so this cannot be another own list's id.
        return CategoryId(f"my_{own.id}" if taken else own.id)

    def _own(self, code: str) -> dict[CategoryId, OwnList]:
        return {self.category_id(own): own for own in self.own.scan()[0] if own.language == code}
