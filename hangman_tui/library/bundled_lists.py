"""The lists that ship with the game: words/<code>/<category>.json, and those of the concepts."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from hangman_tui.files import WORDS
from hangman_tui.library import concepts
from hangman_tui.library.deck import Entry
from hangman_tui.library.ids import CategoryId, Pile
from hangman_tui.library.languages import get_language, lists_folder

COUNTRIES = "countries"
EVERYDAY = "everyday"
FIRST_WORDS = "first-words"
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
BOOK_PILES = frozenset(map(Pile, BOOKS))
# These have parts.
FROM_CONCEPTS = {FIRST_WORDS: concepts.first_words, PICTURES: concepts.pictures}
# The grid offers these parts in a language that has no lists of its own on such themes.
MAIN_THEMES = (
    *(CategoryId(PICTURES, part) for part in ("animals", "food", "nature")),
    *(CategoryId(FIRST_WORDS, part) for part in ("family", "body", "clothes", "home")),
    *(CategoryId(FIRST_WORDS, part) for part in ("school", "work", "town", "travel", "free-time")),
)
# A common word means something else in these: the ring is a boxer's.
WITH_OTHER_SENSES = (*BOOKS, COUNTRIES, "science", "sport")


def _path(code: str, category: str) -> Path:
    return WORDS / lists_folder(code) / f"{category}.json"


@cache
def list_names(code: str) -> list[str]:
    """The books, the themes, and last the lists of the concepts."""
    found = sorted(path.stem for path in (WORDS / lists_folder(code)).glob("*.json"))
    books = [genre for genre in BOOKS if genre in found]
    themes = [name for name in found if name not in BOOKS]
    return [*books, *themes, *(FROM_CONCEPTS if concepts.has_concepts(code) else ())]


def list_size(code: str, category: str) -> int:
    if category in FROM_CONCEPTS:
        return len(bundled_entries(code, category))
    # One entry a line between the brackets, so a menu need not parse a list for its size.
    return _path(code, category).read_bytes().count(b"\n") - 2


def bundled_entries(code: str, category: str) -> list[Entry]:
    if category in FROM_CONCEPTS:
        return list(FROM_CONCEPTS[category](code))
    text = get_language(code).spell(_path(code, category).read_text(encoding="utf-8"))
    return [
        Entry(record, category=category)
        if isinstance(record, str)
        else Entry(**{"category": category, **record})
        for record in json.loads(text)
    ]


def part_sizes(code: str, category: str) -> dict[str, int]:
    """The sizes of the parts of a list of concepts, in the same order for every language."""
    sizes = Counter(entry.category for entry in bundled_entries(code, category))
    if category == PICTURES:
        return sizes
    # A language may lack the word with which a part opens, so the table gives the order.
    parts = (concept.first_words_part for concept in concepts.concepts().values())
    return {part: sizes[part] for part in parts if part}


def in_any(code: str) -> list[str]:
    """What "any" draws from. Beside an everyday list, the concepts would repeat its words."""
    names = list_names(code)
    return [name for name in names if name not in FROM_CONCEPTS or EVERYDAY not in names]


def piles_of_any(code: str) -> dict[str, list[Entry]]:
    piles = {name: bundled_entries(code, name) for name in in_any(code)}
    if FIRST_WORDS in piles:
        others = (pile for name, pile in piles.items() if name != FIRST_WORDS)
        taken = {entry.text.lower() for pile in others for entry in pile}
        piles[FIRST_WORDS] = [e for e in piles[FIRST_WORDS] if e.text.lower() not in taken]
    return piles


@cache
def bundled_words(code: str) -> frozenset[str]:
    return frozenset(e.text for name in list_names(code) for e in bundled_entries(code, name))
