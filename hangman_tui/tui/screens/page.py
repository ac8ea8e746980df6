"""Screens for reading, which scroll when they are longer than the window."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll

from hangman_tui.game.modes import CLIMB
from hangman_tui.notices import N_
from hangman_tui.text import climb, names, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.text_label import TextLabel

T = TypeVar("T")


class Page(BaseScreen[T]):
    AUTO_FOCUS = "#page"
    BINDINGS = [Binding("escape,enter", "dismiss", N_("Back"))]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(id="page"), VerticalGroup(id="sheet"):
            yield from self.compose_page()

    def compose_page(self) -> ComposeResult:
        raise NotImplementedError


class TextPage(Page[None]):
    def __init__(self, heading: str, lines: list[str]) -> None:
        super().__init__()
        self._heading = heading
        self._lines = lines

    def trail(self) -> list[str]:
        return [self._heading]

    def compose_page(self) -> ComposeResult:
        yield TextLabel("\n".join(self._lines))


class Help(Page[None]):
    def trail(self) -> list[str]:
        return [_("Help")]

    def compose_page(self) -> ComposeResult:
        keys = {
            _("A letter"): _("Guess it. A click on the alphabet does the same."),
            _("Arrows"): _("Reach a letter that your keyboard lacks; Space plays it."),
            "Enter": _("Guess the whole answer."),
            "?": _("Hint: open one letter."),
            "!": _("Show the clue."),
            "Ctrl+G": _("Give up and see the answer."),
            "Esc": _("Leave for the menu. The round is kept."),
        }
        yield TextLabel(_("Rules"), classes="heading")
        for paragraph in sentences.how_to_play():
            yield TextLabel(paragraph, classes="paragraph")
        yield TextLabel(names.mode(CLIMB), classes="heading")
        yield TextLabel(climb.rules_in_words(), classes="paragraph")
        yield TextLabel(_("Keys"), classes="heading")
        for key, text in keys.items():
            yield HorizontalGroup(TextLabel(key, classes="key"), TextLabel(text, classes="meaning"))
