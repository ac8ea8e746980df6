"""Saves a list as a spreadsheet, which can be imported again."""

import os
from pathlib import Path

from hangman_tui.home import write_whole
from hangman_tui.library.deck import Deck
from hangman_tui.library.spreadsheet import as_csv, as_xlsx
from hangman_tui.notices import FileInTheWayError, Topic

_HEADER = ("Word", "Clue", "Example", "Category")


def save_as_spreadsheet(deck: Deck, path: Path, *, replace: bool) -> None:
    """As CSV for a .csv name, and otherwise as xlsx."""
    if os.path.lexists(path) and not replace:
        raise FileInTheWayError(Topic.FILE_IN_THE_WAY, path=path)
    rows = [(e.written or e.text, e.clue, e.example, e.category) for e in deck.entries]
    write_whole(path, (as_csv if path.suffix.lower() == ".csv" else as_xlsx)([_HEADER, *rows]))
