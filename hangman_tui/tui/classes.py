"""A teacher's screens: the list of classes, a class in play, and its results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.classes import earlier_classes, hardest_again, new_class
from hangman_tui.classroom.records.results import Standing, stored_standings
from hangman_tui.classroom.records.saved_class import Hosting, SavedClass
from hangman_tui.classroom.web.network import LOOPBACK
from hangman_tui.flow.steps import HostClass, Step
from hangman_tui.tasks import classes
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import Quit
from hangman_tui.tui.screens.class_list import ClassAction, ClassList
from hangman_tui.tui.screens.class_results import ClassResults, ResultsAction
from hangman_tui.tui.window import Window

if TYPE_CHECKING:
    from hangman_tui.classroom.web.host import Host


async def my_classes(window: Window) -> Step | None:
    screen = ClassList(earlier_classes(window.session), None)
    while action := await window.visit(screen):
        if action is ClassAction.NEW or not (saved := screen.chosen):
            return window.flow.with_class()
        with window.telling():
            await _act_on(window, saved, action)
        screen = ClassList(earlier_classes(window.session), saved)
    return None


async def host_new_class(window: Window, step: HostClass) -> Step | None:
    with window.telling():
        await _host(window, new_class(step.plan, window.session), window.hosting or Hosting())
    return await my_classes(window)


async def go_on_hosting(window: Window, host: Host) -> Step | None:
    """Teach a class that the command line has opened."""
    with window.telling():
        await _teach(window, host)
    return await my_classes(window)


async def _act_on(window: Window, saved: SavedClass, action: ClassAction) -> None:
    # Another window may have changed the class since the list of classes was read.
    saved = SavedClass.load(saved.folder)
    match action:
        case ClassAction.RESULTS if await classes.may_show_results(window, saved):
            standings = stored_standings(saved)
            if hardest := await _results(window, saved, standings, points_shown=True):
                await _host(window, hardest, Hosting())
        case ClassAction.GO_ON:
            await _host(window, saved, Hosting(saved.hosting.host))
        case ClassAction.HOST if host := await classes.host_again(window, window.session, saved):
            await _teach(window, host)
        case ClassAction.DELETE:
            await classes.delete(window, saved)


async def _host(window: Window, saved: SavedClass, hosting: Hosting) -> None:
    if host := await classes.host_class(window, window.session, saved, hosting):
        await _teach(window, host)


async def _teach(window: Window, host: Host) -> None:
    """Serve the class, and show it, until the teacher leaves it."""
    window.host, hardest = host, None
    try:
        await host.start()
        points_shown = host.saved.ended or await _watch(window, host)
        if host.saved.ended:
            standings = host.room.standings()
            hardest = await _results(window, host.saved, standings, points_shown=points_shown)
    finally:
        window.host = None
        await host.stop()
    if hardest:
        # Pupils who are still there find the new class where the old one was.
        await _host(window, hardest, Hosting(hardest.hosting.host or LOOPBACK))


async def _watch(window: Window, host: Host) -> bool:
    """Show the class until it ends or is stopped. Gives whether the points were showing then."""
    from hangman_tui.tui.screens.class_board import ClassBoard, Command

    board, room = ClassBoard(host), host.room
    while not host.saved.ended:
        command = await window.visit(board)
        with window.telling():
            match command:
                case Command.DOOR:
                    await room.set_door(is_open=not host.saved.door_open)
                case Command.ADDRESS:
                    await host.show_next_address()
                case Command.REMOVE if pupil := board.chosen:
                    if await window.confirm(wording.remove_question(pupil.name), _("Remove")):
                        await room.remove(pupil)
                case Command.END:
                    if await window.confirm(wording.end_question(), _("End the class")):
                        await room.end()
                case None:
                    question = board.question_before_quitting()
                    if not question or await window.confirm(question, _("Stop")):
                        break
                case Quit():
                    await window.quit_after(board.question_before_quitting())
        board.show_changes()
    return board.points_shown


async def _results(
    window: Window, saved: SavedClass, standings: list[Standing], *, points_shown: bool
) -> SavedClass | None:
    """Show the results. Gives a class of the hardest words, if the teacher wants one."""
    screen = ClassResults(saved, standings, points_shown)
    while action := await window.visit(screen):
        with window.telling():
            if action is ResultsAction.HARDEST:
                return hardest_again(saved, standings, window.session)
            await classes.save_as_sheet(window, saved, standings)
    return None
