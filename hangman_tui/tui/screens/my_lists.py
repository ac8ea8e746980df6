"""The player's own lists, and what can be done with each."""

from enum import StrEnum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical

from hangman_tui.library.own import OwnList
from hangman_tui.text import lists
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text_label import TextLabel


class ListAction(StrEnum):
    TYPE = auto()
    ADD = auto()
    PLAY = auto()
    EDIT = auto()
    RENAME = auto()
    SAVE = auto()
    DELETE = auto()


class MyLists(BaseScreen[ListAction | None]):
    BINDINGS = [Binding("escape", "leave", N_("Menu"))]

    def __init__(self, own_lists: list[OwnList], first: OwnList | None) -> None:
        super().__init__()
        self._lists = own_lists
        self._first = first.id if first else ""

    def trail(self) -> list[str]:
        return [_("My lists")]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="my-lists"):
            if self._lists:
                items = [("", own.id, lists.description(own)) for own in self._lists]
                yield MenuList(_("Your lists"), items, first=self._first, id="lists")
            else:
                advice = _("Type or paste one, or add a file that you have.")
                yield TextLabel(_("You have no lists yet.") + "\n" + advice, id="waiting")
            with Grid():
                yield BoardButton("n", _("Type a new list"), id=ListAction.TYPE)
                yield BoardButton("a", _("Add from a file"), id=ListAction.ADD)
                if self._lists:
                    yield BoardButton("p", _("Play it"), id=ListAction.PLAY)
                    yield BoardButton("e", _("Edit"), id=ListAction.EDIT)
                    yield BoardButton("r", _("Rename"), id=ListAction.RENAME)
                    yield BoardButton("s", _("Save as a sheet"), id=ListAction.SAVE)
                    yield BoardButton("d", _("Delete"), id=ListAction.DELETE)

    @property
    def chosen(self) -> OwnList | None:
        return self._lists[self.query_one(MenuList).highlighted or 0] if self._lists else None

    def on_option_list_option_selected(self) -> None:
        # A click only chooses the list that the buttons act on.
        if not self.query_one(MenuList).clicked:
            self.answer(ListAction.PLAY)

    def on_button_pressed(self, event: BoardButton.Pressed) -> None:
        self.answer(ListAction(event.button.id or ""))
