"""The application's one widget.

With a Textual screen for each of ours, a change of screen took about 45 ms, and Textual's caches
kept about 65 MB of old screens.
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
from hangman_tui.tui.blocks import Block, Line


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
        self._strips: dict[int, tuple[Line, Strip]] = {}
        self._rich_styles: dict[str, Style] = {}

    def show(self, block: Block, *, ascii_only: bool) -> None:
        old, self._block = self._block, block
        if (old.width, old.height, self._ascii_only) != (block.width, block.height, ascii_only):
            self._ascii_only = ascii_only
            self._strips.clear()
            self.refresh()
        elif rows := [y for y, line in enumerate(block.lines) if line != old.lines[y]]:
            self.refresh(*(Region(0, y, block.width, 1) for y in rows))

    def on_resize(self) -> None:
        if self.size != (self._block.width, self._block.height):
            self.post_message(self.Resized())

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._rich_styles.clear()
        self._strips.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        # The canvas has no border or padding, so Textual's work for those can be skipped.
        return [
            self.render_line(y).crop_extend(crop.x, crop.right, self._style(""))
            for y in crop.line_range
        ]

    def render_line(self, y: int) -> Strip:
        line = self._block.lines[y] if y < self._block.height else ()
        if y not in self._strips or self._strips[y][0] != line:
            self._strips[y] = line, self._strip(line)
        return self._strips[y][1]

    def _strip(self, line: Line) -> Strip:
        segments = []
        for style, run in groupby(line, attrgetter("style")):
            text = "".join([span.text for span in run])
            segments.append(
                Segment(to_ascii(text) if self._ascii_only else text, self._style(style))
            )
        return Strip(segments, self._block.width if line else 0)

    def _style(self, name: str) -> Style:
        if name not in self._rich_styles:
            style = self.get_component_rich_style(name) if name else self.rich_style
            segments = [Segment("", style)]
            # One of these filters is what honours NO_COLOR.
            for line_filter in self.get_line_filters():
                segments = line_filter.apply(segments, self.background_colors[1])
            self._rich_styles[name] = segments[0].style or Style()
        return self._rich_styles[name]
