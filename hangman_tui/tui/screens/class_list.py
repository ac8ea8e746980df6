"""The teacher's classes: a new one, and what can be done with the earlier ones."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical

from hangman_tui.classroom import wording
from hangman_tui.classroom.classes import delete_class
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui import messages
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text import Text


class ClassList(BaseScreen[None]):
    BINDINGS = [Binding("escape", "app.menu", N_("Menu"))]

    def __init__(self, classes: list[SavedClass]) -> None:
        super().__init__()
        self._earlier = classes

    def trail(self) -> list[str]:
        return [_("Play with a class")]

    def compose_body(self) -> ComposeResult:
        if not self._earlier:
            with Vertical(classes="centred"):
                yield Text(wording.introduction(), id="introduction")
                with Vertical(classes="buttons"):
                    yield KeyButton("n", _("New class"), "new")
            return
        with Vertical(id="my-lists"):
            items = [("", each.folder.name, wording.description(each)) for each in self._earlier]
            yield MenuList(_("Your classes"), items, id="lists")
            with Grid():
                yield BoardButton("n", _("New class"), "new")
                yield BoardButton("r", _("Results"), "results")
                yield BoardButton("h", _("Host again"), "host")
                yield BoardButton("d", _("Delete"), "delete")

    @property
    def _chosen(self) -> SavedClass:
        return self._earlier[self.query_one(MenuList).highlighted or 0]

    def on_option_list_option_selected(self) -> None:
        # A click only chooses the class that the buttons act on.
        if not self.query_one(MenuList).clicked:
            self.action_results()

    def action_new(self) -> None:
        self.post_message(messages.Requested("new_class"))

    def action_results(self) -> None:
        self.post_message(messages.ShowResults(self._chosen))

    def action_host(self) -> None:
        host = partial(self.post_message, messages.HostAgain(self._chosen))
        if self._chosen.ended:
            self.post_message(
                messages.Confirm(wording.reopen_question(), _("Back"), _("Reopen"), host)
            )
        else:
            host()

    def action_delete(self) -> None:
        question, delete = (
            wording.delete_question(self._chosen),
            partial(self._delete, self._chosen),
        )
        self.post_message(messages.Confirm(question, _("Back"), _("Delete"), delete))

    def _delete(self, saved: SavedClass) -> None:
        delete_class(saved)
        self.post_message(messages.Requested("classes"))
