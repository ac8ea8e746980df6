"""Saves a list as a spreadsheet, which can be imported again."""

from pathlib import Path

from hangman_tui.library.deck import Deck
from hangman_tui.library.spreadsheet import save_sheets


def save_as_spreadsheet(deck: Deck, path: Path, *, replace: bool) -> Path:
    """As CSV for a .csv name, and otherwise as xlsx. `formats/exported.py` knows the header."""
    clue = f"Clue ({deck.meanings})" if deck.meanings else "Clue"
    header = (f"Word ({deck.language})", clue, "Example", "Category")
    rows = [(e.written or e.text, e.clue, e.example, e.category) for e in deck.entries]
    return save_sheets({"": [header, *rows]}, path, replace=replace)
