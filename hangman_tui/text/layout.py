"""Lays text out for a terminal: rows as aligned lines, and signs as ASCII."""

from collections.abc import Sequence

_WIDEST_COLUMN = 46
_BOX_DRAWING, _BLOCKS = range(0x2500, 0x2580), range(0x2580, 0x25A0)
_ASCII = {
    **dict.fromkeys(_BOX_DRAWING, ord("+")),
    **dict.fromkeys(_BLOCKS, ord("#")),
    **str.maketrans(
        "─│━┃┏┓┗┛═║♥♡·•●■★›‹↑↓▲▼▶→×…–—’‘“”„",
        '-|=#####=|*-.*o#*><^v^v>>x~--\'\'"""',
    ),
}


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Numbers stand to the right. A column that is empty throughout takes no room."""
    columns = []
    for cells in zip(*rows, strict=True):
        if width := min(max(len(str(cell)) for cell in cells), _WIDEST_COLUMN):
            align = str.rjust if isinstance(cells[-1], int | float) else str.ljust
            columns.append([align(str(cell), width) for cell in cells])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def to_ascii(text: str) -> str:
    """Replace the signs that the Linux console lacks, one for one, so that a layout holds."""
    return text.translate(_ASCII)
