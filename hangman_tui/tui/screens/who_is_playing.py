"""Asks which of the players on this computer is playing."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import OptionList

from hangman_tui.flow import steps
from hangman_tui.flow.steps import Choice
from hangman_tui.profiles import Profile
from hangman_tui.text import menus
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.menu_list import MenuList

# A number of two digits cannot be one key.
_MOST_KEYS = 9


class Rename(NamedTuple):
    profile: Profile


class WhoIsPlaying(BaseScreen[Profile | Rename | Choice | None]):
    BINDINGS = [Binding("escape", "leave", show=False)]

    def __init__(self, step: steps.AskPlayer) -> None:
        super().__init__()
        self._step = step

    def compose_body(self) -> ComposeResult:
        profiles, items = self._step.profiles, menus.players_menu(self._step)
        items[_MOST_KEYS:] = [item._replace(key=" ") for item in items[_MOST_KEYS:]]
        current = (
            x.id for x, each in zip(items, profiles, strict=True) if each == self._step.current
        )
        with Vertical(classes="centred"):
            yield MenuList(_("Who is playing?"), items, first=next(current, ""), id="players")
        with Container(classes="buttons"):
            yield BoardButton("a", _("Add a player"), "add")
            yield BoardButton("r", _("Rename"), "rename")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._step.profiles[event.option_index])

    def action_add(self) -> None:
        self.answer(Choice.ADD_PLAYER)

    def action_rename(self) -> None:
        self.answer(Rename(self._step.profiles[self.query_one(MenuList).highlighted or 0]))
