"""Saves a spreadsheet under a name that the player types."""

from collections.abc import Callable
from pathlib import Path

from hangman_tui.files import typed_path
from hangman_tui.notices import FileInTheWayError
from hangman_tui.plain.console import Console
from hangman_tui.text import lists


def save_sheet(console: Console, suggestion: str, write: Callable[..., Path]) -> None:
    """`write` takes the path and the keyword `replace`, and gives the file that it wrote."""
    path = typed_path(console.ask(f"{lists.save_question()} [{suggestion}]") or suggestion)
    try:
        path = write(path, replace=False)
    except FileInTheWayError as error:
        if not console.confirm(lists.file_in_the_way(error.notice.values["path"])):
            return
        path = write(path, replace=True)
    console.say(lists.saved_as(path.absolute()))
