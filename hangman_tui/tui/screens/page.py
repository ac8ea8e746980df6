"""A screen for reading, which scrolls when it is longer than the window."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup, VerticalScroll

from hangman_tui.text.i18n import N_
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
