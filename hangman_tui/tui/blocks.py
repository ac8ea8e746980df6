"""Rectangles of styled text, and ways to put them together.

A screen is laid out in plain Python because it must know whether a layout fits before it shows it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

Align = Literal["left", "centre", "right"]


class Span(NamedTuple):
    text: str
    # A class in screens.tcss.
    style: str = ""
    # The key that a click here presses.
    key: str = ""
    # Whether the arrows stop here.
    stop: bool = False


Line = tuple[Span, ...]


class Block(NamedTuple):
    """Every line is exactly `width` cells wide."""

    lines: tuple[Line, ...] = ()
    width: int = 0

    @property
    def height(self) -> int:
        return len(self.lines)

    def spans(self) -> Iterator[tuple[int, int, int, Span]]:
        """Each span with its x, y and width."""
        for y, line in enumerate(self.lines):
            x = 0
            for span in line:
                width = cell_len(span.text)
                yield x, y, width, span
                x += width


@lru_cache(maxsize=256)
def _space(width: int) -> Line:
    return (Span(" " * width),) if width > 0 else ()


@lru_cache(maxsize=256)
def blank(height: int = 1, width: int = 0) -> Block:
    return Block((_space(width),) * height, width)


def row(*spans: Span) -> Block:
    return Block((spans,), sum(cell_len(span.text) for span in spans))


@lru_cache(maxsize=512)
def label(text: str, style: str = "") -> Block:
    return row(Span(text, style))


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def clickable(block: Block, key: str, *, stop: bool = False) -> Block:
    lines = (tuple(Span(s.text, s.style, key, stop) for s in line) for line in block.lines)
    return Block(tuple(lines), block.width)


def pad(block: Block, width: int = 0, height: int = 0, align: Align = "centre") -> Block:
    """Grow a block to at least this size. It stays in the middle from top to bottom."""
    if width <= block.width and height <= block.height:
        return block
    spare = max(width - block.width, 0)
    lines = block.lines
    if spare:
        left = {"left": 0, "centre": spare // 2, "right": spare}[align]
        before, after = _space(left), _space(spare - left)
        lines = tuple([before + line + after for line in lines])
    rows, empty = max(height - block.height, 0), (_space(block.width + spare),)
    return Block(empty * (rows // 2) + lines + empty * (rows - rows // 2), block.width + spare)


def stack(*blocks: Block, gap: int = 0, align: Align = "centre") -> Block:
    width = max((block.width for block in blocks), default=0)
    lines: tuple[Line, ...] = ()
    for block in blocks:
        if block.lines:
            if gap and lines:
                lines += blank(gap, width).lines
            lines += pad(block, width, 0, align).lines
    return Block(lines, width)


def beside(*blocks: Block, gap: int = 0, top: bool = False) -> Block:
    shown = [block for block in blocks if block.lines]
    height = max((block.height for block in shown), default=0)
    columns: list[Block] = []
    for block in shown:
        if columns and gap:
            columns.append(blank(height, gap))
        columns.append(stack(block, blank(height - block.height)) if top else pad(block, 0, height))
    rows = zip(*(column.lines for column in columns), strict=True)
    return Block(tuple(tuple(chain(*parts)) for parts in rows), sum(c.width for c in columns))


def flow(
    blocks: Iterable[Block], width: int, gap: int = 1, row_gap: int = 0, align: Align = "centre"
) -> Block:
    """Side by side, starting a new row whenever the width is used up."""
    rows: list[list[Block]] = []
    used = width
    for block in blocks:
        if not rows or used + gap + block.width > width:
            rows.append([])
            used = -gap
        rows[-1].append(block)
        used += gap + block.width
    return stack(*(beside(*parts, gap=gap) for parts in rows), gap=row_gap, align=align)


@lru_cache(maxsize=256)
def paragraph(
    text: str, width: int, style: str = "", *, most: int | None = None, align: Align = "left"
) -> Block:
    """Text wrapped between words, and cut with an ellipsis after `most` lines."""
    width = max(width, 2)
    lines: list[str] = []
    for word in chain.from_iterable(chop_cells(word, width) for word in text.split()):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    if most and len(lines) > most:
        lines[most - 1 :] = [clip(" ".join(lines[most - 1 : most + 1]), width)]
    return stack(*(label(line, style) for line in lines), align=align)


def framed(
    block: Block,
    style: str = "line",
    *,
    title: Span | None = None,
    foot: Span | None = None,
    heavy: bool = False,
) -> Block:
    """A border, with a title at the top left and a foot at the bottom right."""
    top_left, top_right, bottom_left, bottom_right, across, down = "┏┓┗┛━┃" if heavy else "╭╮╰╯─│"
    title, foot, side = title or Span(""), foot or Span(""), Span(down, style)
    top = Span(across * (block.width - cell_len(title.text)) + top_right, style)
    bottom = Span(bottom_left + across * (block.width - cell_len(foot.text)), style)
    lines = (
        (Span(top_left, style), title, top),
        *((side, *line, side) for line in block.lines),
        (bottom, foot, Span(bottom_right, style)),
    )
    return Block(lines, block.width + 2)
