"""Tells the title, the header and the section names of a sheet from its entries."""

import re
from collections.abc import Sequence

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.sheet import Row, Sheet
from hangman_tui.notices import (
    Notice,
    Topic,
)

_TOP = 8
_SAMPLE = 50
_DIGIT = re.compile(r"\d")


def _filled(row: Row) -> list[str]:
    return [text for cell in row[1][:60] if (text := printable(cell[:200]))]


def _names_the_entries(cell: str) -> bool:
    return bool(headings.language(cell)) or headings.role(cell) in ("word", "title", "clue")


def is_header(cells: Sequence[str]) -> bool:
    """Whether two or more cells are a header, by their words alone."""
    if all(map(headings.is_section, cells)):
        return True
    known = [cell for cell in cells if headings.familiar(cell) > 0.5 or headings.language(cell)]
    if not any(map(_names_the_entries, known)):
        return False
    if len(known) == 1:
        # "answer;what a question wants" is an entry, but "Animal;Clue" is a header.
        brief = all(len(cell.split()) <= 2 for cell in cells)
        return brief and len(cells) <= 3 and headings.familiar(known[0]) > 0.5
    # "question;soru" is an entry too.
    return len({(headings.language(cell), headings.role(cell)) for cell in known}) > 1


def _is_plain_header(cells: Sequence[str]) -> bool:
    """One that needs no notice."""
    return len(cells) > 1 and all(map(headings.familiar, cells)) and is_header(cells)


def _lists_languages(row: Row, below: list[Row]) -> bool:
    """Above more names of languages, "English" is an entry."""
    pairs = zip(row[1], below[0][1] if below else (), strict=False)
    return any(headings.language(top) and headings.language(cell) for top, cell in pairs)


def _stands_out(row: Row, below: list[Row]) -> bool:
    """A header in unknown words: text above numbers, or capitals above small letters."""
    if len(below) < 2:
        return False
    columns = zip(row[1], *(each[1] for each in below), strict=False)
    pairs = [(top.strip(), [c.strip() for c in rest]) for top, *rest in columns if top.strip()]
    numbered = any(top[0].isalpha() and all(map(str.isdigit, rest)) for top, rest in pairs)
    capitals = all(top[0].isupper() and all(c[:1].islower() for c in rest) for top, rest in pairs)
    return numbered or (capitals and len(pairs) > 1 and len(below) > 2)


def _header_place(rows: list[Row], width: int) -> int | None:
    top = [(place, _filled(row)) for place, row in enumerate(rows[:_TOP])]
    top = [(n, cells) for n, cells in top if not _lists_languages(rows[n], rows[n + 1 : n + 2])]
    # This may stand below anything, such as a worksheet's lines for the name and the date.
    for place, cells in top:
        if _is_plain_header(cells) and not cells[0].endswith(":"):
            return place
    for place, cells in top:
        if place == len(rows) - 1:
            break
        if len(cells) > 1 and len(cells) >= width:
            below = rows[place + 1 : place + _SAMPLE]
            return place if is_header(cells) or _stands_out(rows[place], below) else None
        if width == 1 and cells and (place == 0 or " " in "".join(_filled(rows[0]))):
            exact = headings.familiar(cells[0]) == 1
            if headings.role(cells[0]) == "word" and (exact or place == 0):
                return place
    return None


def _title_length(rows: list[Row], width: int) -> int:
    """How many rows before a gap are a title, when no header follows to show it."""
    gaps = (n for n in range(1, min(4, len(rows) - 1)) if rows[n][0] > rows[n - 1][0] + 1)
    count = next(gaps, 0)
    below = [cells for row in rows[count:_SAMPLE] if (cells := _filled(row))]
    longest = max((len(cells[0].split()) for cells in below), default=0)

    def is_title(cells: list[str]) -> bool:
        words = len(cells[0].split()) + 2 * bool(_DIGIT.search(cells[0]))
        return width > 1 or (" " in cells[0] and words > longest + 1)

    above = [_filled(row) for row in rows[:count]]
    return count if all(len(cells) == 1 and is_title(cells) for cells in above) else 0


def _in_sections(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """A row such as "Unit 2" names the category of those below it. Gives the rest, and those."""
    alone = (row for row in rows if len(row[1]) == 1 or not all(row[1]))
    sections = [
        row
        for row in alone
        if _DIGIT.search("".join(row[1]))
        and len(filled := _filled(row)) == 1
        and headings.is_section(filled[0])
    ]
    if not sections:
        return rows, []
    # One at the very top is only a title.
    names = {row[0]: _filled(row)[0] if sections != rows[:1] else "" for row in sections}
    kept: list[Row] = []
    name = ""
    for place, cells, category in rows:
        if place in names:
            name = names[place]
        else:
            kept.append((place, cells, name or category))
    return kept, sections


def split_header(sheet: Sheet) -> tuple[Sequence[str], list[Row], list[Notice]]:
    """The header, the rows under it, and a notice on each line that may have been an entry."""
    if sheet.header is not None:
        return sheet.header, sheet.rows, []
    rows = sheet.rows
    widths = sorted(len(_filled(row)) for row in rows[:_SAMPLE])
    width = widths[len(widths) * 3 // 4]
    header: Sequence[str] = ()
    if (place := _header_place(rows, width)) is None:
        count = _title_length(rows, width)
        doubtful, rows = rows[:count], rows[count:]
    else:
        header = rows[place][1]
        doubtful = [row for row in rows[:place] if len(_filled(row)) >= width]
        doubtful += [] if _is_plain_header(_filled(rows[place])) else [rows[place]]
        # Files that were joined, or printed, have their header more than once.
        rows = [row for row in rows[place + 1 :] if row[1] != header]
    rows, sections = _in_sections(rows)
    return header, rows, [left_out(row) for row in (*doubtful, *sections[:_TOP])]


def left_out(row: Row) -> Notice:
    return Notice(Topic.ASSUMED_HEADING, line=row[0], text=" ".join(_filled(row)))
