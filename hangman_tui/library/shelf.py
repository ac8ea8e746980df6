"""The lists that can be chosen from the menus."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hangman_tui.bundled import WORDS
from hangman_tui.library.deck import ANY, Deck, Entry, Part
from hangman_tui.library.languages import (
    Language,
    get_language,
    in_menu_order,
    language_codes,
    lists_folder,
)
from hangman_tui.library.own import OwnList, OwnLists
from hangman_tui.notices import ListError, Topic

EVERYDAY = "everyday"
BOOKS = (
    "novel",
    "philosophy",
    "dystopian",
    "short-story",
    "fantasy",
    "adventure",
    "novella",
    "play",
)


class Category(NamedTuple):
    id: str
    size: int
    name: str = ""


@cache
def _files(code: str) -> dict[str, Path]:
    found = {path.stem: path for path in sorted((WORDS / lists_folder(code)).glob("*.json"))}
    return {genre: found[genre] for genre in BOOKS if genre in found} | found


def _entries(language: Language, path: Path) -> list[Entry]:
    records = json.loads(language.spell(path.read_text(encoding="utf-8")))
    return [
        Entry(record, category=path.stem)
        if isinstance(record, str)
        else Entry(**record, category=path.stem)
        for record in records
    ]


@cache
def bundled_words(code: str) -> frozenset[str]:
    language = get_language(code)
    paths = _files(code).values()
    return frozenset(entry.text for path in paths for entry in _entries(language, path))


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.own = OwnLists(folder / "lists")
        self._known_parts: tuple[object, dict[str, Part]] = (None, {})

    def languages(self, *, bundled_only: bool = False) -> list[Language]:
        """Those that have a list."""
        own = () if bundled_only else {own.language for own in self.own.scan()[0]}
        return in_menu_order(code for code in language_codes() if code in own or _files(code))

    def categories(self, code: str) -> list[Category]:
        # One entry a line between the brackets, so a menu need not parse a list for its size.
        bundled = [
            Category(name, path.read_bytes().count(b"\n") - 2)
            for name, path in _files(code).items()
        ]
        return bundled + [
            Category(name, own.size, own.name) for name, own in self._own(code).items()
        ]

    def parts(self, code: str, category: str) -> list[Category]:
        """Those of an own list that has categories. Their ids are such as "term/unit-2"."""
        own = self._own(code).get(category)
        parts = self._parts(own).items() if own else ()
        return [Category(f"{category}/{key}", part.size, part.name) for key, part in parts]

    def _parts(self, own: OwnList) -> dict[str, Part]:
        # Finding them reads the whole list, and every deal asks whether its part is offered.
        if (version := self.own.version(own)) != self._known_parts[0]:
            try:
                self._known_parts = version, self.own.deck(own).parts()
            except ListError:
                return {}
        return self._known_parts[1]

    def offers(self, code: str, category: str | None) -> bool:
        own = self._own(code)
        whole, slash, part = (category or "").partition("/")
        if slash:
            return whole in own and (part == ANY or part in self._parts(own[whole]))
        offered = [*_files(code), *own]
        return category in offered or (category == ANY and bool(offered))

    def deck(self, code: str, category: str) -> Deck:
        language = get_language(code)
        files, own = _files(code), self._own(code)
        whole, _slash, part = category.partition("/")
        if whole in own:
            if not (deck := self.own.deck(own[whole]).only(part or ANY)):
                raise ListError(Topic.NO_SUCH_LIST, name=category)
            return deck
        if category == ANY and not files:
            decks = [self.own.deck(each) for each in own.values()]
            keys = "".join(dict.fromkeys("".join(deck.alphabet.letters for deck in decks)))
            piles = {name: pile for deck in decks for name, pile in deck.piles.items()}
            name = ", ".join(deck.name for deck in decks)
            return Deck(code, language.alphabet._replace(letters=keys), piles, name)
        names = list(files) if category == ANY else [category]
        piles = {name: _entries(language, files[name]) for name in names}
        texts = (entry.text for pile in piles.values() for entry in pile)
        return Deck(code, language.alphabet.extended(texts), piles)

    def category_id(self, own: OwnList) -> str:
        taken = own.id == ANY or own.id in _files(own.language)
        # No slug has an underscore, so this cannot be another own list's id.
        return f"my_{own.id}" if taken else own.id

    def _own(self, code: str) -> dict[str, OwnList]:
        return {self.category_id(own): own for own in self.own.scan()[0] if own.language == code}
