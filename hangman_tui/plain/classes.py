"""The teacher's classes, as numbered menus."""

from functools import partial

from hangman_tui.classroom import wording
from hangman_tui.classroom.classes import delete_class, earlier_classes, hardest_again, new_class
from hangman_tui.classroom.host import Host
from hangman_tui.classroom.results import save_results, stored_standings
from hangman_tui.classroom.saved_class import Hosting, SavedClass
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import HostClass, Step
from hangman_tui.plain.class_news import result_lines
from hangman_tui.plain.console import Console, numbered
from hangman_tui.plain.hosting import host_class
from hangman_tui.plain.sheets import save_sheet
from hangman_tui.text.i18n import _


def show_classes(console: Console, flow: Flow) -> Step | None:
    earlier = {str(n): each for n, each in enumerate(earlier_classes(flow.session), 1)}
    options = {
        "n": (_("New class"), "n"),
        **{key: (wording.description(saved), key) for key, saved in earlier.items()},
        "0": (_("Back"), ""),
    }
    key = console.choose(wording.introduction(), options, "n")
    if saved := earlier.get(key):
        actions = [
            (_("Results"), _show_results),
            (_("Save as a sheet"), _save),
            (_("Host again"), _host_again),
            (_("Delete"), _delete),
            (_("Play the hardest again"), _host_the_hardest),
        ]
        default = "1" if saved.ended else "3"
        action = console.choose(wording.description(saved), numbered(actions), default)
        # Another window may have changed the class while the menu was waiting.
        action(console, SavedClass.load(saved.folder))
    return flow.with_class() if key == "n" else None


def host_new_class(console: Console, step: HostClass) -> None:
    _host(console, new_class(step.plan, console.session))


def _show_results(console: Console, saved: SavedClass) -> None:
    if saved.ended or console.confirm(wording.show_words_question()):
        console.say(*result_lines(saved, stored_standings(saved)))


def _host_again(console: Console, saved: SavedClass) -> None:
    if not saved.ended or console.confirm(wording.reopen_question()):
        _host(console, saved, reopen=saved.ended)


def _host_the_hardest(console: Console, saved: SavedClass) -> None:
    _host(console, hardest_again(saved, stored_standings(saved), console.session))


def _host(console: Console, saved: SavedClass, *, reopen: bool = False) -> None:
    question, answers = wording.network_choice()
    hosting = Hosting(host=console.choose(question, numbered(answers), "1"))
    host_class(console, Host(saved, hosting, console.session, reopen=reopen))


def _save(console: Console, saved: SavedClass) -> None:
    export = partial(save_results, saved, stored_standings(saved))
    save_sheet(console, wording.file_name(saved), export)


def _delete(console: Console, saved: SavedClass) -> None:
    if console.confirm(wording.delete_question(saved)):
        delete_class(saved)
