"""Orders that are the same for everyone. They rest on SHA-256, as `random` may change."""

from collections.abc import Iterable
from datetime import date

from hangman_tui.library.shelf import BOOKS

# The daily puzzles are the first entries of these lists, so adding entries or lists changes none.
_THEMES = ("animals", "countries", "food", "jobs", "nature", "science", "sport")
_DAILY_ENTRIES = dict.fromkeys(BOOKS, 12) | dict.fromkeys(_THEMES, 60)


def shuffled(texts: Iterable[str], seed: str) -> list[str]:
    from hashlib import sha256

    return sorted(
        texts, key=lambda text: sha256(f"{seed}\n{text}".encode(errors="replace")).digest()
    )


def daily_place(lists: str, day: date) -> tuple[str, int]:
    """The category and the position in it of a day's puzzle."""
    places = [f"{name} {n}" for name, count in _DAILY_ENTRIES.items() for n in range(count)]
    category, position = shuffled(places, lists)[day.toordinal() % len(places)].split()
    return category, int(position)
