"""The task of saving a spreadsheet under a name that the player types."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.files import typed_path
from hangman_tui.notices import FileInTheWayError
from hangman_tui.text import lists
from hangman_tui.text.i18n import _

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


async def save_sheet(app: HangmanApp, suggestion: str, write: Callable[..., Path]) -> None:
    """`write` takes the path and the keyword `replace`, and gives the file that it wrote."""
    if not (typed := await app.ask(lists.save_question(), suggestion)):
        return
    try:
        path = write(typed_path(typed), replace=False)
    except FileInTheWayError as error:
        if not await app.confirm(lists.file_in_the_way(error.notice.values["path"]), _("Replace")):
            return
        path = write(typed_path(typed), replace=True)
    app.tell(lists.saved_as(path.absolute()))
