"""The lists that ship with the game: words/<code>/<category>.json."""

import json
from functools import cache
from pathlib import Path

from hangman_tui.bundled import WORDS
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import get_language, lists_folder

EVERYDAY = "everyday"
PICTURES = "pictures"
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


@cache
def list_files(code: str) -> dict[str, Path]:
    """By category: the books, the themes, and last the pictures."""
    paths = sorted((WORDS / lists_folder(code)).glob("*.json"))
    found = {path.stem: path for path in sorted(paths, key=lambda path: path.stem == PICTURES)}
    return {genre: found[genre] for genre in BOOKS if genre in found} | found


def in_any(code: str) -> list[str]:
    """What "any" draws from. Beside an everyday list, the pictures would repeat its words."""
    files = list_files(code)
    return [name for name in files if name != PICTURES or EVERYDAY not in files]


def bundled_entries(code: str, category: str) -> list[Entry]:
    text = get_language(code).spell(list_files(code)[category].read_text(encoding="utf-8"))
    return [
        Entry(record, category=category)
        if isinstance(record, str)
        else Entry(**{"category": category, **record})
        for record in json.loads(text)
    ]


@cache
def bundled_words(code: str) -> frozenset[str]:
    return frozenset(e.text for name in list_files(code) for e in bundled_entries(code, name))
