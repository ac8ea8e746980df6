"""The player's figures, side by side where there is room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.progress.stats import statistics
from hangman_tui.text.i18n import _
from hangman_tui.text.statistics import sections
from hangman_tui.tui.blocks import Block, beside, clip, label, pad, stack
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.view import Room

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp

_COLUMN = 35


class Statistics(Page):
    def __init__(self, app: HangmanApp) -> None:
        super().__init__(app, app.home)
        self._sections = sections(statistics(app.sitting.store, app.sitting.today))

    def trail(self) -> list[str]:
        return [_("Statistics")]

    def content(self, room: Room) -> Block:
        across = room.scale + 1
        width = max(_COLUMN, min(room.width // across - 4, 52))
        parts = [
            stack(label(heading, "accent"), *(label(clip(x, width)) for x in lines), align="left")
            for heading, lines in self._sections.items()
        ]
        if len(parts) == 1:
            return parts[0]
        parts = [pad(part, width, align="left") for part in parts]
        rows = (
            beside(*parts[n : n + across], gap=2, top=True) for n in range(0, len(parts), across)
        )
        return stack(*rows, gap=room.gap or 1, align="left")
