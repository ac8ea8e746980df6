"""A question or a notice, with buttons."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, framed, pad, paragraph, stack
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, button, buttons

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


class Question(View):
    """The first answer is the harmless one: Enter gives it."""

    def __init__(
        self, app: HangmanApp, text: str, answers: list[Command], back: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._text = text
        self._answers = answers
        self._back = back
        self.cursor = answers[0].key

    def footer(self) -> list[Command]:
        return [Command("escape", _("Back"), self._back)]

    def commands(self) -> list[Command]:
        return self._answers

    def draw(self, room: Room) -> Block:
        width = min(room.width - 4, 64)
        text = paragraph(self._text, width, align="centre")
        answers = buttons(self._answers, width, self.cursor)
        if answers.height > 1:
            answers = stack(*(button(each, self.cursor) for each in self._answers), align="left")
        body = stack(text, answers, gap=1)
        return framed(pad(body, width + 2, body.height + 2 * room.gap))
