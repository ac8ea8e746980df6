"""Asks which of a file's readings is the player's list."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from hangman_tui.importing.reading import Reading
from hangman_tui.importing.weighing import Verdict
from hangman_tui.notices import N_
from hangman_tui.text import lists
from hangman_tui.text.i18n import _, sentence
from hangman_tui.text.menus import Item
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text_label import TextLabel


class WhichList(BaseScreen[Reading]):
    """Is dismissed with the reading, or with None."""

    AUTO_FOCUS = "MenuList"
    BINDINGS = [Binding("escape", "dismiss", N_("Back"))]

    def __init__(self, verdict: Verdict, trail: list[str]) -> None:
        super().__init__()
        self._verdict = verdict
        self._trail = trail

    def trail(self) -> list[str]:
        return self._trail

    def compose_body(self) -> ComposeResult:
        verdict, items = self._verdict, []
        for number, reading in enumerate(verdict.readings, 1):
            samples = "\n   ".join(lists.sample_entries(reading, verdict))
            items.append(Item(str(number), str(number), lists.size_and_language(reading), samples))
        with Vertical(id="which-list"):
            yield TextLabel(sentence(verdict.reason) if verdict.reason else "", classes="quiet")
            yield MenuList(_("Which is your list?"), items)

    def on_option_list_option_selected(self, event: MenuList.OptionSelected) -> None:
        self.dismiss(self._verdict.readings[event.option_index])
