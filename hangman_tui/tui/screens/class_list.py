"""The teacher's classes: a new one, and what can be done with the earlier ones."""

from enum import StrEnum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _
from hangman_tui.text.menus import Item
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text_label import TextLabel


class ClassAction(StrEnum):
    NEW = auto()
    NEXT = auto()
    MARKS = auto()
    NAME = auto()
    RESULTS = auto()
    # Those of the latest lesson, without a question.
    LATEST_RESULTS = auto()
    HOST = auto()
    # Host it where it was hosted last, without a question.
    GO_ON = auto()
    DELETE = auto()


class ClassList(BaseScreen[ClassAction | None]):
    BINDINGS = [Binding("escape", "leave", N_("Menu"))]

    def __init__(self, classes: list[SavedClass], first: SavedClass | None) -> None:
        super().__init__()
        self._earlier = classes
        self._first = first.folder.name if first else ""

    def trail(self) -> list[str]:
        return [_("Play with a class")]

    def compose_body(self) -> ComposeResult:
        if not self._earlier:
            with Vertical(classes="centred"):
                yield TextLabel(wording.introduction(), id="introduction")
                with Vertical(classes="buttons"):
                    yield KeyButton("n", _("New class"), id=ClassAction.NEW)
            return
        with Vertical(id="my-lists"):
            items = [
                Item("", each.folder.name, wording.description(each)) for each in self._earlier
            ]
            yield MenuList(_("Your classes"), items, first=self._first, id="lists")
            with Grid():
                yield BoardButton("l", _("Next lesson"), id=ClassAction.NEXT)
                yield BoardButton("b", _("Mark book"), id=ClassAction.MARKS)
                yield BoardButton("r", _("Results"), id=ClassAction.RESULTS)
                yield BoardButton("h", _("Host again"), id=ClassAction.HOST)
                yield BoardButton("n", _("New class"), id=ClassAction.NEW)
                yield BoardButton("c", _("Name the class"), id=ClassAction.NAME)
                yield BoardButton("d", _("Delete"), id=ClassAction.DELETE)

    @property
    def chosen(self) -> SavedClass | None:
        return self._earlier[self.query_one(MenuList).highlighted or 0] if self._earlier else None

    def on_option_list_option_selected(self) -> None:
        # A click only chooses the class that the buttons act on.
        if self.chosen and not self.query_one(MenuList).clicked:
            self.answer(ClassAction.LATEST_RESULTS if self.chosen.ended else ClassAction.GO_ON)

    def on_button_pressed(self, event: KeyButton.Pressed) -> None:
        self.answer(ClassAction(event.button.id or ""))
