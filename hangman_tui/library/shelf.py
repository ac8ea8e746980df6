"""The lists that can be chosen from the menus."""

import json
from pathlib import Path
from typing import NamedTuple

from hangman_tui.bundled import WORDS
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.languages import Language, all_languages, get_language

ANY = "any"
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


def _files(language: Language) -> dict[str, Path]:
    found = {path.stem: path for path in sorted((WORDS / language.lists).glob("*.json"))}
    return {genre: found[genre] for genre in BOOKS if genre in found} | found


def _entries(language: Language, path: Path) -> list[Entry]:
    records = json.loads(language.spell(path.read_text(encoding="utf-8")))
    return [
        Entry(record, category=path.stem)
        if isinstance(record, str)
        else Entry(**record, category=path.stem)
        for record in records
    ]


class Shelf:
    def languages(self) -> list[Language]:
        """Those that have a list."""
        return [language for language in all_languages() if _files(language)]

    def categories(self, code: str) -> list[Category]:
        # One entry a line between the brackets, so a menu need not parse a list for its size.
        return [
            Category(name, path.read_bytes().count(b"\n") - 2)
            for name, path in _files(get_language(code)).items()
        ]

    def offers(self, code: str, category: str | None) -> bool:
        files = _files(get_language(code))
        return category in files or (category == ANY and bool(files))

    def deck(self, code: str, category: str) -> Deck:
        language = get_language(code)
        files = _files(language)
        names = list(files) if category == ANY else [category]
        piles = {name: _entries(language, files[name]) for name in names}
        texts = (entry.text for pile in piles.values() for entry in pile)
        return Deck(code, language.alphabet.extended(texts), piles)
