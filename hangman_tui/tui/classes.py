"""The tasks of a teacher: hosting a class, watching it, and reading its results."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.classroom import wording
from hangman_tui.classroom.classes import delete_class, earlier_classes, hardest_again, new_class
from hangman_tui.classroom.network import LOOPBACK
from hangman_tui.classroom.results import Standing, save_results, stored_standings
from hangman_tui.classroom.saved_class import Hosting, SavedClass
from hangman_tui.flow.steps import HostClass, Step
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import Quit
from hangman_tui.tui.screens.class_list import ClassAction, ClassList
from hangman_tui.tui.screens.class_results import ClassResults, ResultsAction
from hangman_tui.tui.sheets import save_sheet

if TYPE_CHECKING:
    from hangman_tui.classroom.host import Host
    from hangman_tui.tui.app import HangmanApp


async def my_classes(app: HangmanApp) -> Step | None:
    screen = ClassList(earlier_classes(app.session), None)
    while action := await app.visit(screen):
        if action is ClassAction.NEW or not (saved := screen.chosen):
            return app.flow.with_class()
        with app.telling():
            await _act_on(app, saved, action)
        screen = ClassList(earlier_classes(app.session), saved)
    return None


async def host_new_class(app: HangmanApp, step: HostClass) -> Step | None:
    with app.telling():
        await _host(app, new_class(step.plan, app.session), app.hosting or Hosting())
    return await my_classes(app)


async def go_on_hosting(app: HangmanApp, host: Host) -> Step | None:
    """For a class that the command line has opened."""
    with app.telling():
        await _teach(app, host)
    return await my_classes(app)


async def _act_on(app: HangmanApp, saved: SavedClass, action: ClassAction) -> None:
    match action:
        case ClassAction.RESULTS:
            # Another window may have changed the class since the list of classes was read.
            saved = SavedClass.load(saved.folder)
            if not (saved.ended or await app.confirm(wording.show_words_question(), _("Show"))):
                return
            if hardest := await _results(app, saved, stored_standings(saved), points_shown=True):
                await _host(app, hardest, Hosting())
        case ClassAction.GO_ON:
            await _host(app, saved, Hosting(saved.hosting.host))
        case ClassAction.HOST:
            if not saved.ended or await app.confirm(wording.reopen_question(), _("Reopen")):
                await _host(app, saved, Hosting(), reopen=saved.ended)
        case ClassAction.DELETE:
            if await app.confirm(wording.delete_question(saved), _("Delete")):
                delete_class(saved)


async def _host(
    app: HangmanApp, saved: SavedClass, hosting: Hosting, *, reopen: bool = False
) -> None:
    # The server's libraries are slow to import.
    from hangman_tui.classroom.host import Host

    if address := hosting.host or await app.choose(*wording.network_choice()):
        await _teach(app, Host(saved, hosting._replace(host=address), app.session, reopen=reopen))


async def _teach(app: HangmanApp, host: Host) -> None:
    """The server runs for as long as this does."""
    app.host, hardest = host, None
    try:
        await host.start()
        points_shown = host.saved.ended or await _watch(app, host)
        if host.saved.ended:
            standings = host.room.standings()
            hardest = await _results(app, host.saved, standings, points_shown=points_shown)
    finally:
        app.host = None
        await host.stop()
    if hardest:
        # Pupils who are still there find the new class where the old one was.
        await _host(app, hardest, Hosting(hardest.hosting.host or LOOPBACK))


async def _watch(app: HangmanApp, host: Host) -> bool:
    """Until the class ends or is stopped. Gives whether the points were showing then."""
    from hangman_tui.tui.screens.class_board import ClassBoard, Command

    board, room = ClassBoard(host), host.room
    while not host.saved.ended:
        command = await app.visit(board)
        with app.telling():
            match command:
                case Command.DOOR:
                    await room.set_door(is_open=not host.saved.door_open)
                case Command.ADDRESS:
                    await host.show_next_address()
                case Command.REMOVE if pupil := board.chosen:
                    if await app.confirm(wording.remove_question(pupil.name), _("Remove")):
                        await room.remove(pupil)
                case Command.END:
                    if await app.confirm(wording.end_question(), _("End the class")):
                        await room.end()
                case None:
                    question = board.question_before_quitting()
                    if not question or await app.confirm(question, _("Stop")):
                        break
                case Quit():
                    await app.quit_after(board.question_before_quitting())
        board.show_changes()
    return board.points_shown


async def _results(
    app: HangmanApp, saved: SavedClass, standings: list[Standing], *, points_shown: bool
) -> SavedClass | None:
    """Gives a class of the hardest words, if the teacher wants one."""
    screen = ClassResults(saved, standings, points_shown)
    while action := await app.visit(screen):
        with app.telling():
            if action is ResultsAction.HARDEST:
                return hardest_again(saved, standings, app.session)
            export = partial(save_results, saved, standings)
            await save_sheet(app, wording.file_name(saved), export)
    return None
