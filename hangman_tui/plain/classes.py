"""The teacher's classes, as numbered menus."""

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.classes import all_classes
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.classroom.records.new_lesson import hardest_again, hardest_of_the_term
from hangman_tui.classroom.records.results import stored_results
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.game.plan import Plan
from hangman_tui.plain.console import Console, numbered
from hangman_tui.plain.hosting import teach
from hangman_tui.tasks import classes, pupils
from hangman_tui.text.i18n import _


async def my_classes(console: Console, flow: Flow) -> Step | None:
    earlier = {str(n): each for n, each in enumerate(all_classes(flow.session), 1)}
    options = {
        "n": (_("New class"), "n"),
        **{key: (wording.description(saved), key) for key, saved in earlier.items()},
        "0": (_("Back"), ""),
    }
    key = console.menu(wording.introduction(), options, "n")
    if saved := earlier.get(key):
        return await _act_on(console, flow, saved)
    return await classes.new_class(console, flow) if key == "n" else None


async def host_plan(console: Console, plan: Plan) -> None:
    if host := await classes.host_plan(console, console.session, plan, Hosting()):
        teach(console, host)


async def _host_lesson(console: Console, saved: SavedClass, new: Lesson) -> None:
    if host := await classes.host_lesson(console, console.session, saved, new, Hosting()):
        teach(console, host)


async def _act_on(console: Console, flow: Flow, saved: SavedClass) -> Step | None:
    actions = [
        (_("Results"), "results"),
        (_("Save as a sheet"), "save"),
        (_("Host again"), "host"),
        (_("Delete"), "delete"),
        (_("Play the hardest again"), "hardest"),
        (_("Next lesson"), "next"),
        (_("Mark book"), "marks"),
        (_("Name the class"), "name"),
    ]
    default = "1" if saved.ended else "3"
    action = console.menu(wording.description(saved), numbered(actions), default)
    # Another window may have changed the class while the menu was waiting.
    saved, session = SavedClass.load(saved.folder), console.session
    match action:
        case "results" if results := await classes.results_to_show(console, saved):
            console.say(*wording.result_lines(results, with_words=True))
        case "save" if lesson := await classes.choose_lesson(console, saved):
            await classes.save_results(console, stored_results(saved, lesson))
        case "host" if host := await classes.host_again(console, session, saved):
            teach(console, host)
        case "delete":
            await classes.delete(console, saved)
        case "hardest":
            hardest = hardest_again(stored_results(saved, saved.lesson), session)
            await _host_lesson(console, saved, hardest)
        case "next":
            return await classes.next_lesson(console, flow, saved)
        case "marks":
            await _mark_book(console, saved)
        case "name":
            await classes.name_class(console, session, saved)
    return None


async def _mark_book(console: Console, saved: SavedClass) -> None:
    actions = numbered(
        [
            (_("Save as a sheet"), "save"),
            (_("Play the hardest words"), "hardest"),
            (_("Rename, merge or remove a pupil"), "pupil"),
        ]
    )
    while True:
        book = MarkBook(saved)
        console.say("", *wording.mark_book_lines(book, keeps_secrets=True))
        match console.menu(_("Mark book"), actions | {"0": (_("Back"), "")}, "0"):
            case "save":
                return await classes.save_marks(console, book)
            case "hardest":
                hardest = hardest_of_the_term(book, console.session)
                return await _host_lesson(console, saved, hardest)
            case "pupil" if pupil := await pupils.choose_pupil(
                console, _("Which pupil?"), saved.pupils
            ):
                await pupils.change_stored_roll(console, saved, pupil)
                saved = SavedClass.load(saved.folder)
            case _:
                return None
