"""The player's own lists, and what can be done with each."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical

from hangman_tui.library.own import OwnList
from hangman_tui.notices import N_
from hangman_tui.text import lists
from hangman_tui.text.i18n import _
from hangman_tui.text.lists import ListAction
from hangman_tui.text.menus import Item
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text_label import TextLabel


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
                items = [Item("", own.id, lists.description(own)) for own in self._lists]
                yield MenuList(_("Your lists"), items, first=self._first, id="lists")
            else:
                advice = _("Type or paste one, or add a file that you have.")
                yield TextLabel(_("You have no lists yet.") + "\n" + advice, id="waiting")
            with Grid():
                for action, (key, label) in lists.actions().items():
                    if self._lists or not action.needs_list:
                        yield BoardButton(key, label, id=action)

    @property
    def chosen(self) -> OwnList | None:
        return self._lists[self.query_one(MenuList).highlighted or 0] if self._lists else None

    def on_option_list_option_selected(self) -> None:
        # A click only chooses the list that the buttons act on.
        if not self.query_one(MenuList).clicked:
            self.answer(ListAction.PLAY)

    def on_button_pressed(self, event: BoardButton.Pressed) -> None:
        self.answer(ListAction(event.button.id or ""))
