"""Tells the title and the header of a sheet from its entries."""

import re
from collections.abc import Sequence

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.sheet import Row, Sheet
from hangman_tui.remarks import About, Remark

_TOP = 8
_SAMPLE = 50


def _filled(row: Row) -> list[str]:
    return [text for cell in row[1][:60] if (text := printable(cell[:200]))]


def is_header(cells: Sequence[str], width: int) -> bool:
    """By its words alone. `width` is how many cells the rows usually fill."""
    if len(cells) == 1:
        names_words = headings.role(cells[0]) == "word" and headings.familiar(cells[0]) == 1
        return width == 1 and names_words
    known = [cell for cell in cells if headings.familiar(cell) > 0.5 or headings.language(cell)]
    if not any(map(_names_the_entries, known)):
        return False
    if len(known) == 1:
        # "answer;what a question wants" is an entry, but "Animal;Clue" is a header.
        brief = all(len(cell.split()) <= 2 for cell in cells)
        return brief and len(cells) <= 3 and headings.familiar(known[0]) > 0.5
    # "question;soru" is an entry too.
    return len({(headings.language(cell), headings.role(cell)) for cell in known}) > 1


def _names_the_entries(cell: str) -> bool:
    return bool(headings.language(cell)) or headings.role(cell) in ("word", "title", "clue")


def _stands_out(cells: Sequence[str], below: list[Row]) -> bool:
    """A header in unknown words: text above numbers, or capitals above small letters."""
    if len(below) < 2:
        return False
    columns = zip(cells, *(row[1] for row in below), strict=False)
    pairs = [
        (top.strip(), [cell.strip() for cell in rest]) for top, *rest in columns if top.strip()
    ]
    numbered = any(top[0].isalpha() and all(map(str.isdigit, rest)) for top, rest in pairs)
    capitals = all(top[0].isupper() and all(c[:1].islower() for c in rest) for top, rest in pairs)
    return numbered or (capitals and len(pairs) > 1 and len(below) > 2)


def _is_title(rows: list[Row], width: int) -> bool:
    """Whether the rows before a gap are a title, when no header follows to show it."""
    top, *below = (_filled(row) for row in rows)
    if len(top) > 1 or not below:
        return False
    if width > 1:
        return " " in top[0]
    longest = max(len(cells[0].split()) for cells in below if cells)
    dated = bool(re.search(r"\d|:$", top[0]))
    return " " in top[0] and len(top[0].split()) + 2 * dated > longest + 1


def split_header(sheet: Sheet) -> tuple[Sequence[str], list[Row], list[Remark]]:
    """The header, the rows under it, and a remark on each line that may have been an entry."""
    if sheet.header is not None:
        return sheet.header, sheet.rows, []
    rows = sheet.rows
    widths = sorted(len(_filled(row)) for row in rows[:_SAMPLE])
    width = widths[len(widths) * 3 // 4]
    for index, row in enumerate(rows[:_TOP]):
        cells = _filled(row)
        spaced = index == 0 or width > 1 or " " in " ".join(_filled(rows[0]))
        sure = len(cells) > 1 and all(map(headings.familiar, cells))
        if cells and spaced and (sure or row is not rows[-1]) and is_header(cells, width):
            return (
                row[1],
                _without_repeats(rows[index + 1 :], row),
                _left_out([] if sure else [row]),
            )
        if len(cells) > 1 and len(cells) >= width:
            if _stands_out(row[1], rows[index + 1 :][:_SAMPLE]):
                return row[1], rows[index + 1 :], _left_out([row])
            break
    for count in range(1, min(4, len(rows) - 1)):
        if rows[count][0] > rows[count - 1][0] + 1:
            below = [row for row in rows[count:_SAMPLE] if _filled(row)]
            if all(_is_title([row, *below], width) for row in rows[:count]):
                return (), rows[count:], _left_out(rows[:count])
            break
    return (), rows, []


def _without_repeats(rows: list[Row], header: Row) -> list[Row]:
    """Files that were joined, or printed, have their header more than once."""
    return [row for row in rows if row[1] != header[1]]


def _left_out(rows: list[Row]) -> list[Remark]:
    return [Remark(About.ASSUMED_HEADING, line=row[0], text=" ".join(_filled(row))) for row in rows]
