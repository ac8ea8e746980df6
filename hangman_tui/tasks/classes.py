"""The tasks of a teacher's classes. A front end adds its own menu, and shows a lesson in play."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.classroom import wording
from hangman_tui.classroom.records import classes
from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.classroom.records.new_lesson import new_lesson
from hangman_tui.classroom.records.results import Results, stored_results
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import network
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.game.plan import Plan
from hangman_tui.game.session import Session
from hangman_tui.library.cleaning import slug
from hangman_tui.tasks.dialogue import Dialogue, ask_until_valid, save_sheet
from hangman_tui.text.i18n import _

if TYPE_CHECKING:
    from hangman_tui.classroom.web.host import Host


def _name_question() -> str:
    return _("What is the class called? For example, 7B.")


async def new_class(dialogue: Dialogue, flow: Flow) -> Step | None:
    """Ask for its name, and go on to the words of its first lesson."""
    free_name = partial(classes.free_class_name, session=flow.session)
    suggestion = classes.unused_name(_("My class"), flow.session)
    name = await ask_until_valid(dialogue, _name_question(), suggestion, free_name)
    return flow.with_class(name) if name else None


async def name_class(dialogue: Dialogue, session: Session, saved: SavedClass) -> str | None:
    rename = partial(classes.rename_class, saved, session=session)
    return await ask_until_valid(dialogue, _name_question(), saved.name, rename)


async def next_lesson(dialogue: Dialogue, flow: Flow, saved: SavedClass) -> Step | None:
    name = saved.name or await name_class(dialogue, flow.session, saved)
    return flow.with_class(name) if name else None


async def host_plan(
    dialogue: Dialogue, session: Session, plan: Plan, hosting: Hosting
) -> "Host | None":
    saved = classes.class_for(plan.class_name, session)
    return await host_lesson(dialogue, session, saved, new_lesson(plan, session), hosting)


async def host_lesson(
    dialogue: Dialogue, session: Session, saved: SavedClass, new: Lesson, hosting: Hosting
) -> "Host | None":
    """Host a new lesson where the class was last time, if pupils can still reach it there."""
    last = saved.hosting
    reachable = (each.address for each in network.adapters())
    if not hosting.host and (last.public_url or last.host in (network.EVERYWHERE, *reachable)):
        hosting = hosting.but(host=last.host or network.LOOPBACK)
    return await host_class(dialogue, session, saved, hosting, new=new)


async def host_class(
    dialogue: Dialogue,
    session: Session,
    saved: SavedClass,
    hosting: Hosting,
    *,
    new: Lesson | None = None,
    reopen: bool = False,
) -> "Host | None":
    """Ask who may join, unless `hosting` says, and take the port. None if the teacher goes back."""
    # The server's libraries are slow to import.
    from hangman_tui.classroom.web.host import Host

    if chosen := hosting if hosting.host else await _ask_network(dialogue, saved.hosting, hosting):
        return Host(saved, chosen, session, new=new, reopen=reopen)
    return None


async def _ask_network(dialogue: Dialogue, last: Hosting, given: Hosting) -> Hosting | None:
    ours = network.adapters()
    question = _("Who may join?") if ours else _("This computer is on no network.")
    addresses = [(_("Only this computer, to try it out"), network.LOOPBACK)]
    addresses += [(_("My network: {address}", address=each), each.address) for each in ours]
    direct = given.but(public_url=given.public_url or "")
    options = [(label, direct.but(host=address)) for label, address in addresses]
    if last.public_url and given.public_url is None:
        as_before = given.but(host=last.host or network.LOOPBACK)
        options.insert(0, (_("As before, at {url}", url=last.public_url), as_before))
    return await dialogue.choose(question, options)


async def host_again(dialogue: Dialogue, session: Session, saved: SavedClass) -> "Host | None":
    if saved.ended and not await dialogue.confirm(wording.reopen_question(), _("Reopen")):
        return None
    return await host_class(dialogue, session, saved, Hosting(), reopen=saved.ended)


def _latest_first(saved: SavedClass) -> list[tuple[str, Lesson]]:
    return [(wording.lesson_line(n, each), each) for n, each in enumerate(saved.lessons, 1)][::-1]


async def choose_lesson(dialogue: Dialogue, saved: SavedClass) -> Lesson | None:
    if len(saved.lessons) == 1:
        return saved.lesson
    return await dialogue.choose(_("Which lesson?"), _latest_first(saved))


async def results_to_show(
    dialogue: Dialogue, saved: SavedClass, lesson: Lesson | None = None
) -> Results | None:
    """The results of that lesson or of one that is asked for, unless they would spoil a lesson."""
    if not (lesson := lesson or await choose_lesson(dialogue, saved)):
        return None
    question = _("These results show words of a lesson that has not ended. Show them?")
    if saved.shares_a_secret(lesson) and not await dialogue.confirm(question, _("Show")):
        return None
    return stored_results(saved, lesson)


async def save_results(dialogue: Dialogue, results: Results) -> None:
    name = Path("~", f"{slug(results.lesson.title)}-{results.lesson.date}.xlsx")
    await save_sheet(dialogue, str(name), results.save)


async def save_marks(dialogue: Dialogue, book: MarkBook) -> None:
    name = Path("~", "-".join(map(slug, (book.saved.label, _("Marks")))) + ".xlsx")
    await save_sheet(dialogue, str(name), book.save)


async def delete(dialogue: Dialogue, saved: SavedClass) -> None:
    """Delete the class, or one of its lessons."""
    options: list[tuple[str, SavedClass | Lesson]] = [(_("The whole class"), saved)]
    options += _latest_first(saved)
    chosen = await dialogue.choose(_("Delete what?"), options) if saved.lessons[1:] else saved
    if isinstance(chosen, Lesson):
        if await _may_delete(
            dialogue, wording.lesson_line(saved.lessons.index(chosen) + 1, chosen)
        ):
            classes.delete_lesson(saved, chosen)
    elif chosen and await _may_delete(dialogue, wording.description(saved)):
        classes.delete_class(saved)


async def _may_delete(dialogue: Dialogue, name: str) -> bool:
    return await dialogue.confirm(_("Delete “{name}” for good?", name=name), _("Delete"))
