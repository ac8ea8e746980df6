"""A question or a notice, with buttons."""

from collections.abc import Callable

from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, framed, pad, paragraph, stack
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, buttons


class Question(View):
    """The first answer is the harmless one: Enter gives it."""

    def __init__(self, text: str, answers: list[Command], back: Callable[[], None]) -> None:
        super().__init__()
        self._text = text
        self._answers = answers
        self._back = back
        self.cursor = answers[0].key

    def footer(self) -> list[Command]:
        return [Command("escape", _("Back"), self._back)]

    def commands(self) -> list[Command]:
        return [*self._answers, *self.footer()]

    def draw(self, room: Room) -> Block:
        width = min(room.width - 4, 64)
        text = paragraph(self._text, width, align="centre")
        body = stack(text, buttons(self._answers, width, self.cursor), gap=1)
        return framed(pad(body, width + 2, body.height + 2 * room.gap))
