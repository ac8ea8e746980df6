"""Finds the way between the things on a screen that can be chosen."""

from textual.geometry import Region

from hangman_tui.tui.blocks import Block

ARROWS = {"left": -1, "right": 1, "up": -1, "down": 1}


def key_at(frame: Block, x: int, y: int) -> str:
    line = Block(frame.lines[y : y + 1])
    return next((s.key for left, _, width, s in line.spans() if left <= x < left + width), "")


def _stops(frame: Block) -> dict[str, Region]:
    """In reading order."""
    found: dict[str, Region] = {}
    for x, y, width, span in frame.spans():
        if span.stop:
            region = Region(x, y, width, 1)
            found[span.key] = found.get(span.key, region).union(region)
    return found


def moved(frame: Block, cursor: str, arrow: str) -> str:
    """The stop that an arrow leads to. The edges wrap around."""
    stops, step = _stops(frame), ARROWS[arrow]
    if cursor not in stops:
        return next(iter(stops), "")
    if arrow in ("left", "right"):
        order = list(stops)
        return order[(order.index(cursor) + step) % len(order)]
    here = stops[cursor]

    def distance(key: str) -> tuple[bool, int, float]:
        there = stops[key]
        in_column = there.x < here.right and here.x < there.right
        rows = (there.y - here.y) * step % frame.height
        return not in_column, rows, abs(there.center[0] - here.center[0])

    return min((key for key in stops if stops[key].y != here.y), key=distance, default=cursor)
