"""A teacher's screens: the list of classes, a lesson in play, its results and the mark book."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.classes import all_classes
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.classroom.records.new_lesson import hardest_again, hardest_of_the_term
from hangman_tui.classroom.records.results import Results
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web.network import LOOPBACK
from hangman_tui.flow.steps import HostClass, Step
from hangman_tui.tasks import classes, pupils
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import Quit
from hangman_tui.tui.screens.class_list import ClassAction, ClassList
from hangman_tui.tui.screens.class_results import ClassResults, ResultsAction
from hangman_tui.tui.screens.mark_book import MarkBookScreen, MarksAction
from hangman_tui.tui.window import Window

if TYPE_CHECKING:
    from hangman_tui.classroom.web.host import Host


async def my_classes(window: Window) -> Step | None:
    screen = ClassList(all_classes(window.session), None)
    while action := await window.visit(screen):
        saved = screen.chosen
        with window.telling():
            if action is ClassAction.NEW or not saved:
                step = await classes.new_class(window, window.flow)
            else:
                step = await _act_on(window, saved, action)
            if step:
                return step
        screen = ClassList(all_classes(window.session), saved)
    return None


async def host_plan(window: Window, step: HostClass) -> Step | None:
    hosting = window.hosting or Hosting()
    with window.telling():
        await _teach(window, await classes.host_plan(window, window.session, step.plan, hosting))
    return await my_classes(window)


async def go_on_hosting(window: Window, host: Host) -> Step | None:
    """Teach a lesson that the command line has opened."""
    with window.telling():
        await _teach(window, host)
    return await my_classes(window)


async def _act_on(window: Window, saved: SavedClass, action: ClassAction) -> Step | None:
    # Another window may have changed the class since the list of classes was read.
    saved, session, new = SavedClass.load(saved.folder), window.session, None
    match action:
        case ClassAction.NEXT:
            return await classes.next_lesson(window, window.flow, saved)
        case ClassAction.MARKS:
            new = await _mark_book(window, saved)
        case ClassAction.RESULTS:
            new = await _stored_results(window, saved, None)
        case ClassAction.LATEST_RESULTS:
            new = await _stored_results(window, saved, saved.lesson)
        case ClassAction.GO_ON:
            as_before = Hosting(saved.hosting.host)
            await _teach(window, await classes.host_class(window, session, saved, as_before))
        case ClassAction.HOST:
            await _teach(window, await classes.host_again(window, session, saved))
        case ClassAction.NAME:
            await classes.name_class(window, session, saved)
        case ClassAction.DELETE:
            await classes.delete(window, saved)
    if new:
        await _teach(window, await classes.host_lesson(window, session, saved, new, Hosting()))
    return None


async def _teach(window: Window, host: Host | None) -> None:
    """Serve the lesson, and show it, until the teacher leaves it."""
    if not host:
        return
    window.host, saved, hardest = host, host.saved, None
    try:
        await host.start()
        points_shown = saved.ended or await _watch(window, host)
        if saved.ended:
            hardest = await _results(window, saved, host.room.results(), points_shown=points_shown)
    finally:
        window.host = None
        await host.stop()
    if hardest:
        # Pupils who are still there find the new lesson where the old one was.
        here = Hosting(saved.hosting.host or LOOPBACK)
        await _teach(
            window, await classes.host_lesson(window, window.session, saved, hardest, here)
        )


async def _watch(window: Window, host: Host) -> bool:
    """Show the lesson until it ends or is stopped. Gives whether the points were showing then."""
    from hangman_tui.tui.screens.class_board import ClassBoard, Command

    board, room, saved = ClassBoard(host), host.room, host.saved
    for warning in wording.repeats(saved.lesson):
        window.tell(warning)
    while not saved.ended:
        command = await window.visit(board)
        with window.telling():
            match command:
                case Command.DOOR:
                    await room.set_door(is_open=not saved.door_open)
                case Command.ADDRESS:
                    await host.show_next_address()
                case Command.LET_ALL_IN:
                    await pupils.let_all_in(window, room, room.answer)
                case Command.NEWCOMER if newcomer := board.newcomer:
                    await pupils.answer_one(window, saved, newcomer, room.answer)
                case Command.PUPIL | Command.REMOVE if pupil := board.chosen:
                    ask = pupils.remove if command is Command.REMOVE else pupils.ask_for_change
                    if change := await ask(window, saved, pupil):
                        await room.change_roll(change)
                case Command.END:
                    if await window.confirm(wording.end_question(), _("End the lesson")):
                        await room.end()
                case None:
                    question = board.question_before_quitting()
                    if not question or await window.confirm(question, _("Stop")):
                        break
                case Quit():
                    await window.quit_after(board.question_before_quitting())
        board.show_changes()
    return board.points_shown


async def _stored_results(
    window: Window, saved: SavedClass, lesson: Lesson | None
) -> Lesson | None:
    results = await classes.results_to_show(window, saved, lesson)
    return await _results(window, saved, results, points_shown=True) if results else None


async def _results(
    window: Window, saved: SavedClass, results: Results, *, points_shown: bool
) -> Lesson | None:
    """Show the results. Gives a lesson of the hardest words, if the teacher wants one."""
    screen = ClassResults(saved, results, points_shown)
    while action := await window.visit(screen):
        with window.telling():
            if action is ResultsAction.HARDEST:
                return hardest_again(results, window.session)
            await classes.save_results(window, results)
    return None


async def _mark_book(window: Window, saved: SavedClass) -> Lesson | None:
    """Show the marks. Gives a lesson of the hardest words, if the teacher wants one."""
    screen = MarkBookScreen(book := MarkBook(saved))
    while action := await window.visit(screen):
        with window.telling():
            match action:
                case MarksAction.HARDEST:
                    return hardest_of_the_term(book, window.session)
                case MarksAction.SAVE:
                    await classes.save_marks(window, book)
                case MarksAction.RESULTS:
                    if hardest := await _stored_results(window, saved, screen.lesson):
                        return hardest
                case MarksAction.PUPIL if pupil := screen.pupil:
                    await pupils.change_stored_roll(window, saved, pupil)
                    book = MarkBook(saved := SavedClass.load(saved.folder))
        screen = MarkBookScreen(book, screen.cursor)
    return None
