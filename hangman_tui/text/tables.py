"""Rows as aligned lines."""

from collections.abc import Sequence

_WIDEST_COLUMN = 46


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Numbers stand to the right. A column that is empty throughout takes no room."""
    columns = []
    for cells in zip(*rows, strict=True):
        if width := min(max(len(str(cell)) for cell in cells), _WIDEST_COLUMN):
            align = str.rjust if isinstance(cells[-1], int | float) else str.ljust
            columns.append([align(str(cell), width) for cell in cells])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
