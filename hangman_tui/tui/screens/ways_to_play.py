"""The menu of the other ways to play."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList

from hangman_tui.play.steps import Choice, ShowWays
from hangman_tui.text import menus, names
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.menu_list import MenuList


class WaysToPlay(BaseScreen[Choice | None]):
    BINDINGS = [Binding("escape", "leave", N_("Menu"))]

    def __init__(self, step: ShowWays) -> None:
        super().__init__()
        self._language = step.language

    def trail(self) -> list[str]:
        return [names.language(self._language)] if self._language else []

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield MenuList(_("More ways to play"), menus.ways_to_play(), id="ways")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(Choice(event.option_id or ""))
