"""A sheet that the game itself has saved. Its header names its languages; nothing is guessed."""

import re

from hangman_tui.library.languages import language_codes
from hangman_tui.library.readers.sheet import NONE, Choices, Document, Ledger, Sheet, Use


def as_exported(document: Document, choices: Choices, ledger: Ledger) -> Document | None:
    """None for any other file, and if the player has chosen how to read its columns."""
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
