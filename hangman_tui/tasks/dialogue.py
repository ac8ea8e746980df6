"""How a task talks to the player, and the questions that several tasks ask."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from hangman_tui.files import typed_path
from hangman_tui.notices import FileInTheWayError, GameError, Notice, Topic
from hangman_tui.text.i18n import _

T = TypeVar("T")


class Dialogue(Protocol):
    """The full screen does this with dialogs, and plain mode with lines."""

    async def confirm(self, question: str, yes: str, no: str = "") -> bool:
        """`yes` and `no` are labels, for a front end that has buttons."""

    async def choose(self, question: str, options: Sequence[tuple[str, T]]) -> T | None:
        """Offer labelled values. Enter takes the first, and going back gives None."""

    async def ask(self, question: str, suggestion: str, refused: str = "") -> str:
        """Ask for text, which is empty on going back. `refused` is an answer to correct."""

    async def wait_for(self, label: str, work: Callable[[Callable[[float], None]], T]) -> T:
        """Do a long job, and show its progress. It gets a function to report that, from 0 to 1."""

    def tell(self, news: Notice | str) -> None: ...


async def ask_until_valid(
    dialogue: Dialogue, question: str, suggestion: str, take: Callable[[str], T]
) -> T | None:
    """Ask until `take` accepts the answer, and give its result. None if the player goes back."""
    typed = ""
    while typed := await dialogue.ask(question, suggestion, typed):
        try:
            return take(typed)
        except GameError as error:
            dialogue.tell(error.notice)
    return None


async def save_file(
    dialogue: Dialogue, question: str, suggestion: str, write: Callable[..., Awaitable[Path]]
) -> None:
    """Ask for a file's name. `write` takes the path and `replace`, and gives the file written."""
    if not (typed := await dialogue.ask(question, suggestion)):
        return
    try:
        path = await write(typed_path(typed), replace=False)
    except FileInTheWayError as error:
        question = _("{path} exists. Replace it?", **error.notice.values)
        if not await dialogue.confirm(question, _("Replace")):
            return
        path = await write(typed_path(typed), replace=True)
    dialogue.tell(Notice(Topic.SAVED_AS, path=path.absolute()))


async def save_sheet(dialogue: Dialogue, suggestion: str, write: Callable[..., Path]) -> None:
    """Like `save_file`, for a sheet, which is written at once."""

    async def at_once(path: Path, *, replace: bool) -> Path:
        return write(path, replace=replace)

    await save_file(dialogue, _("Save it as xlsx or CSV:"), suggestion, at_once)
