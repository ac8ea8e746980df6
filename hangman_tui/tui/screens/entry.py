"""Screens on which a text is typed, on the keyboard or on the on-screen alphabet."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.engine.alphabet import Alphabet, split_cells
from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import Kind, Move
from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.library.languages import get_language
from hangman_tui.play.match import Match
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, pad, paragraph, stack
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, buttons, text_field
from hangman_tui.tui.widgets.keyboard import keyboard
from hangman_tui.tui.widgets.word import masked_word

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


class TextEntry(View):
    def __init__(self, app: HangmanApp, alphabet: Alphabet, text: str = "") -> None:
        super().__init__(app)
        self.alphabet = alphabet
        self.text = ""
        self.paste(text)

    def submit(self) -> None:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return self._buttons()

    def press(self, key: str) -> None:
        if key == " " and self.cursor:
            self._type(self.cursor)
        elif len(key) == 1:
            # Back on the real keyboard, Space is a space again.
            self.cursor = ""
            self._type(key)
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self._type(printable(text))

    def below(self, top: Block, shown: str, room: Room) -> Block:
        """The field, the alphabet and the buttons, under what the screen puts on top."""
        upper = stack(top, text_field(shown, min(room.width - 2, 60)), gap=room.gap)
        controls = buttons(self._buttons(), room.width)
        spare = room.height - upper.height - controls.height - 2 * room.gap
        keys = keyboard(self.alphabet, self.cursor, room.width, spare)
        return stack(upper, keys, controls, gap=room.gap)

    def _buttons(self) -> list[Command]:
        return [
            Command("space", "", partial(self._type, " ")),
            Command("backspace", _("Erase"), self._erase),
            Command("enter", _("Done"), self.submit),
        ]

    def _type(self, text: str) -> None:
        self.text = self.alphabet.normalise(self.text + text)[:MAX_ENTRY_LENGTH]

    def _erase(self) -> None:
        self.text = "".join(split_cells(self.text)[:-1])


class AnswerEntry(TextEntry):
    def __init__(self, app: HangmanApp, match: Match, text: str) -> None:
        super().__init__(app, match.alphabet, text)
        self.match = match

    def trail(self) -> list[str]:
        return names.place(self.match.round)

    def footer(self) -> list[Command]:
        return [Command("escape", _("Back"), self.app.show_round)]

    def draw(self, room: Room) -> Block:
        request = _("Type the whole answer. A wrong one costs a life.")
        word = masked_word(self.match.state, self.alphabet, room.text_width, 3 + room.gap // 2)
        text = paragraph(request, room.text_width, "quiet", align="centre")
        return self.below(stack(text, word, gap=1), self.alphabet.upper(self.text), room)

    def submit(self) -> None:
        if self.text.strip():
            self.match.play(Move(Kind.ANSWER, self.text))
        else:
            self.app.show_round()


class SecretEntry(TextEntry):
    def __init__(self, app: HangmanApp, match: Match) -> None:
        assert match.plan.language
        self._language = get_language(match.plan.language)
        super().__init__(app, self._language.alphabet)
        self.match = match
        self._hidden = True
        self._refusal = ""

    def trail(self) -> list[str]:
        return [names.language(self._language.code), names.mode(self.match.plan.mode)]

    def footer(self) -> list[Command]:
        return [
            Command("tab", _("Show") if self._hidden else _("Hide"), self._toggle),
            Command("escape", _("Menu"), self.app.home),
        ]

    def draw(self, room: Room) -> Block:
        request = sentences.secret_request(self.match.setter, self.match.guesser)
        refusal = "" if self.text else self._refusal
        note = refusal or _("It stays hidden. Tab shows it, to check for typos.")
        width, tone = room.text_width, "miss" if refusal else "quiet"
        top = stack(
            paragraph(request, width, "strong", align="centre"),
            pad(paragraph(note, width, tone, align="centre"), 0, 2),
            gap=1,
        )
        return self.below(top, "•" * len(self.text) if self._hidden else self.text, room)

    def submit(self) -> None:
        try:
            self.match.deal(self.text)
        except Refused as error:
            self._refusal, self.text = sentences.refusal(error), ""

    def _toggle(self) -> None:
        self._hidden = not self._hidden
