"""The teacher's classes, as numbered menus."""

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.classes import earlier_classes, hardest_again
from hangman_tui.classroom.records.results import stored_standings
from hangman_tui.classroom.records.saved_class import Hosting, SavedClass
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.plain.console import Console, numbered
from hangman_tui.plain.hosting import teach
from hangman_tui.tasks import classes
from hangman_tui.text.i18n import _


async def my_classes(console: Console, flow: Flow) -> Step | None:
    earlier = {str(n): each for n, each in enumerate(earlier_classes(flow.session), 1)}
    options = {
        "n": (_("New class"), "n"),
        **{key: (wording.description(saved), key) for key, saved in earlier.items()},
        "0": (_("Back"), ""),
    }
    key = console.menu(wording.introduction(), options, "n")
    if saved := earlier.get(key):
        await _act_on(console, saved)
    return flow.with_class() if key == "n" else None


async def host_class(console: Console, saved: SavedClass) -> None:
    if host := await classes.host_class(console, console.session, saved, Hosting()):
        teach(console, host)


async def _act_on(console: Console, saved: SavedClass) -> None:
    actions = [
        (_("Results"), "results"),
        (_("Save as a sheet"), "save"),
        (_("Host again"), "host"),
        (_("Delete"), "delete"),
        (_("Play the hardest again"), "hardest"),
    ]
    default = "1" if saved.ended else "3"
    action = console.menu(wording.description(saved), numbered(actions), default)
    # Another window may have changed the class while the menu was waiting.
    saved = SavedClass.load(saved.folder)
    match action:
        case "results" if await classes.may_show_results(console, saved):
            console.say(*wording.result_lines(saved, stored_standings(saved), with_words=True))
        case "save":
            await classes.save_as_sheet(console, saved, stored_standings(saved))
        case "host" if host := await classes.host_again(console, console.session, saved):
            teach(console, host)
        case "delete":
            await classes.delete(console, saved)
        case "hardest":
            hardest = hardest_again(saved, stored_standings(saved), console.session)
            await host_class(console, hardest)
