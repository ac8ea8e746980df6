"""The tasks of a teacher's classes. A front end adds its own menu, and shows a class in play."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.classes import delete_class
from hangman_tui.classroom.records.results import Standing, save_results
from hangman_tui.classroom.records.saved_class import Hosting, SavedClass
from hangman_tui.classroom.web import network
from hangman_tui.game.session import Session
from hangman_tui.library.cleaning import slug
from hangman_tui.tasks.dialogue import Dialogue, save_sheet
from hangman_tui.text.i18n import _

if TYPE_CHECKING:
    from hangman_tui.classroom.web.host import Host

# More would not fit a small window.
_MOST_NETWORKS = 5


async def host_class(
    dialogue: Dialogue,
    session: Session,
    saved: SavedClass,
    hosting: Hosting,
    *,
    reopen: bool = False,
) -> "Host | None":
    """Ask who may join, unless `hosting` says, and take the port. None if the teacher goes back."""
    # The server's libraries are slow to import.
    from hangman_tui.classroom.web.host import Host

    if address := hosting.host or await _ask_network(dialogue):
        return Host(saved, hosting.but(host=address), session, reopen=reopen)
    return None


async def _ask_network(dialogue: Dialogue) -> str | None:
    ours = network.adapters()[:_MOST_NETWORKS]
    question = _("Who may join?") if ours else _("This computer is on no network.")
    private = _("Only this computer, to try it out"), network.LOOPBACK
    shared = [(_("My network: {address}", address=each), each.address) for each in ours]
    return await dialogue.choose(question, [private, *shared])


async def host_again(dialogue: Dialogue, session: Session, saved: SavedClass) -> "Host | None":
    if saved.ended and not await dialogue.confirm(wording.reopen_question(), _("Reopen")):
        return None
    return await host_class(dialogue, session, saved, Hosting(), reopen=saved.ended)


async def may_show_results(dialogue: Dialogue, saved: SavedClass) -> bool:
    question = _("This class has not ended, and its results show its words. Show them?")
    return saved.ended or await dialogue.confirm(question, _("Show"))


async def save_as_sheet(dialogue: Dialogue, saved: SavedClass, standings: list[Standing]) -> None:
    name = Path("~", f"{slug(saved.title)}-{saved.last_hosted:%Y-%m-%d}.xlsx")
    await save_sheet(dialogue, str(name), partial(save_results, saved, standings))


async def delete(dialogue: Dialogue, saved: SavedClass) -> None:
    question = _("Delete “{name}” for good?", name=wording.description(saved))
    if await dialogue.confirm(question, _("Delete")):
        delete_class(saved)
