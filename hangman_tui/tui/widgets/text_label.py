"""A label whose text is never markup, and large or centred text for it."""

from typing import Any

from rich.cells import cell_len, set_cell_size
from textual.app import App
from textual.content import Content
from textual.widgets import Static

from hangman_tui.text import large_letters

# The heights of a window in which a heading is large, and twice that.
ROOM_FOR_LARGE, _ROOM_FOR_DOUBLE = 24, 38


def large_text(app: App[Any], text: str, margins: int) -> list[str]:
    """The text in the large font, as large as the window allows. Empty if it does not fit."""
    width, height = app.size
    for scale, least_height in ((2, _ROOM_FOR_DOUBLE), (1, ROOM_FOR_LARGE)):
        fits = height >= least_height and len(text) * large_letters.WIDTH * scale <= width - margins
        has_signs = scale == 2 or not app.has_class("-ascii")
        if fits and has_signs and large_letters.can_draw(text):
            return list(large_letters.large(text, scale=scale))
    return []


def centred(lines: list[str]) -> list[str]:
    """Padded to one width. Textual would trim each line first, and so bend a large letter."""
    width = max(map(cell_len, lines))
    return [set_cell_size(" " * ((width - cell_len(line)) // 2) + line, width) for line in lines]


class TextLabel(Static):
    def __init__(
        self, text: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(text, markup=False, id=id, classes=classes)

    def show(self, text: str | Content, *, layout: bool = True) -> None:
        """Like `update`, but a text that has not changed costs no repaint."""
        if not Content.from_text(text, markup=False).is_same(self._as_content()):
            self.update(text, layout=layout)

    def _as_content(self) -> Content:
        shown = self.visual
        return shown if isinstance(shown, Content) else Content()
