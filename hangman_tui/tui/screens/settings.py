"""Each setting steps to its next value, and is saved at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.progress.settings import VALUES
from hangman_tui.text import settings
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, paragraph, stack
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, following, menu_item

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


class SettingsMenu(View):
    def __init__(self, app: HangmanApp) -> None:
        super().__init__(app)
        self.cursor = "1"

    def trail(self) -> list[str]:
        return [_("Settings")]

    def footer(self) -> list[Command]:
        return [
            Command("enter", _("Change"), lambda: self.press(self.cursor)),
            Command("escape", _("Menu"), self.app.home),
        ]

    def commands(self) -> list[Command]:
        return list(self._rows().values())

    def draw(self, room: Room) -> Block:
        current, width = self.app.sitting.settings._asdict(), min(room.width - 2, 52)
        items = (
            menu_item(command, width, self.cursor, settings.value(name, current[name]))
            for name, command in self._rows().items()
        )
        note = _("With easy accents, a base letter also opens its accented forms: S opens Ş.")
        explained = paragraph(note, width, "quiet", align="centre")
        return stack(stack(*items, gap=min(room.gap, 1)), explained, gap=room.gap + 1)

    def _rows(self) -> dict[str, Command]:
        return {
            name: Command(str(number), settings.label(name), partial(self._step, name))
            for number, name in enumerate(VALUES, 1)
        }

    def _step(self, name: str) -> None:
        self.cursor = self._rows()[name].key
        self.app.change(name, following(VALUES[name], getattr(self.app.sitting.settings, name)))
