"""A screen for reading, which scrolls when it is longer than the room."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, beside, clickable, label, paragraph, stack
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


class Page(View):
    def __init__(self, app: HangmanApp, back: Callable[[], None]) -> None:
        super().__init__(app)
        self._back = back
        self._top = 0
        self._rows = 1

    def content(self, room: Room) -> Block:
        raise NotImplementedError

    def footer(self) -> list[Command]:
        return [Command("escape", _("Back"), self._back)]

    def commands(self) -> list[Command]:
        steps = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows}
        steps |= {"scroll-up": -2, "scroll-down": 2}
        scrolls = [Command(key, "", partial(self._scroll, rows)) for key, rows in steps.items()]
        return [*scrolls, Command("enter", "", self._back)]

    def draw(self, room: Room) -> Block:
        content = self.content(room)
        if content.height <= room.height:
            return content
        self._rows = room.height - 1
        last = content.height - self._rows
        self._top = min(max(self._top, 0), last)
        shown = Block(content.lines[self._top : self._top + self._rows], content.width)
        up = label("↑ " + _("Up"), "accent" if self._top else "quiet")
        down = label("↓ " + _("Down"), "accent" if self._top < last else "quiet")
        return stack(shown, beside(clickable(up, "pageup"), clickable(down, "pagedown"), gap=4))

    def _scroll(self, rows: int) -> None:
        self._top += rows


class TextPage(Page):
    def __init__(
        self, app: HangmanApp, back: Callable[[], None], title: str, lines: list[str]
    ) -> None:
        super().__init__(app, back)
        self._title = title
        self._lines = lines

    def trail(self) -> list[str]:
        return [self._title]

    def content(self, room: Room) -> Block:
        # A line that fits keeps its spaces, which may be aligning a table.
        width = room.text_width
        lines = (label(x) if label(x).width <= width else paragraph(x, width) for x in self._lines)
        return stack(*lines, align="left")
