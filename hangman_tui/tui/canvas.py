"""The one widget of every screen. Each further widget would cost start-up time and memory."""

from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from hangman_tui.tui.blocks import Block


class Canvas(Widget):
    """Shows a Block, and repaints only the lines that changed."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        *("strong", "quiet", "line", "accent"),
        *("hit", "miss", "unfound", "cursor"),
    }

    def __init__(self) -> None:
        super().__init__()
        self._block = Block()

    def show(self, block: Block) -> None:
        old, self._block = self._block, block
        if (old.width, old.height) != (block.width, block.height):
            self.refresh()
        elif rows := [y for y, line in enumerate(block.lines) if line != old.lines[y]]:
            self.refresh(*(Region(0, y, block.width, 1) for y in rows))

    def render_line(self, y: int) -> Strip:
        spans = self._block.lines[y] if y < self._block.height else ()
        segments = (Segment(span.text, self._style(span.style)) for span in spans)
        return Strip(Segment.simplify(segments)).adjust_cell_length(
            self.size.width, self._style("")
        )

    def _style(self, name: str) -> Style:
        return self.get_component_rich_style(name) if name else self.rich_style
