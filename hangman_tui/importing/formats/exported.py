"""A list as the game saves it in a sheet. Its header names its languages, for reading back."""

import re
from pathlib import Path

from hangman_tui.importing.sheet import NONE, Choices, Document, Ledger, Sheet, Use
from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import language_codes
from hangman_tui.library.spreadsheet import save_sheets


def save_as_spreadsheet(deck: Deck, path: Path, *, replace: bool) -> Path:
    """Write CSV for a .csv name, and otherwise xlsx. Gives the file that was written."""
    clue = f"Clue ({deck.meanings})" if deck.meanings else "Clue"
    header = (f"Word ({deck.language})", clue, "Example", "Category")
    rows = [(e.written or e.text, e.clue, e.example, e.category) for e in deck.entries]
    return save_sheets({"": [header, *rows]}, path, replace=replace)


def as_exported(document: Document, choices: Choices, ledger: Ledger) -> Document | None:
    """Read such a sheet back. None for another file, or if the player has chosen the columns."""
    if choices.names_a_column or choices.header or NONE in choices:
        return None
    if len(document.sheets) != 1 or not (rows := document.sheets[0].rows):
        return None
    code = "|".join(language_codes())
    pattern = rf"Word \(({code})\)\tClue(?: \(({code})\))?\tExample\tCategory\t*"
    if not (header := re.fullmatch(pattern, "\t".join(rows[0][1]))) or len(rows) == 1:
        return None
    ledger.take(rows[0][0], Use.HEADER)
    entries = [(line, cells[:3], "".join(cells[3:4])) for line, cells, _category in rows[1:]]
    sheet = Sheet(entries, ("word", "clue", "example"))
    return document._replace(sheets=[sheet], language=header[1], meanings=header[2] or "")
