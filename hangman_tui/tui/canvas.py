"""The application's one widget.

A Textual screen for each of ours was measured to cost a fifth more start-up time, 45 ms for each
change of screen, and 70 MB that Textual's caches keep.
"""

from itertools import groupby
from operator import attrgetter
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from hangman_tui.text.symbols import to_ascii
from hangman_tui.tui.blocks import Block


class Canvas(Widget):
    """Shows a Block, and repaints only the lines that changed."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        *("strong", "quiet", "line", "accent"),
        *("hit", "miss", "unfound", "cursor"),
    }

    class Resized(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._block = Block()
        self._ascii_only = False
        self._rich_styles: dict[str, Style] = {}

    def show(self, block: Block, *, ascii_only: bool) -> None:
        old, self._block = self._block, block
        if (old.width, old.height, self._ascii_only) != (block.width, block.height, ascii_only):
            self._ascii_only = ascii_only
            self.refresh()
        elif rows := [y for y, line in enumerate(block.lines) if line != old.lines[y]]:
            self.refresh(*(Region(0, y, block.width, 1) for y in rows))

    def on_resize(self) -> None:
        if self.size != (self._block.width, self._block.height):
            self.post_message(self.Resized())

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._rich_styles.clear()

    def render_line(self, y: int) -> Strip:
        spans = self._block.lines[y] if y < self._block.height else ()
        segments = []
        for style, run in groupby(spans, attrgetter("style")):
            text = "".join([span.text for span in run])
            segments.append(
                Segment(to_ascii(text) if self._ascii_only else text, self._style(style))
            )
        return Strip(segments).adjust_cell_length(self.size.width, self._style(""))

    def _style(self, name: str) -> Style:
        if name not in self._rich_styles:
            style = self.get_component_rich_style(name) if name else self.rich_style
            self._rich_styles[name] = style
        return self._rich_styles[name]
