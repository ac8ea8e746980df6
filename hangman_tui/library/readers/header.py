"""Tells the title, the header and the section names of a sheet from its entries."""

import re
from collections.abc import Sequence

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.entries import shown
from hangman_tui.library.readers.sheet import MAX_COLUMNS, Ledger, Row, Sheet, Use
from hangman_tui.notices import Topic

_TOP = 8
_SAMPLE = 50
_DIGIT = re.compile(r"\d")
# As in "Class 6B" and "Name:".
_TITLE_SIGN = re.compile(r"[\d:]")


def _filled(row: Row) -> list[str]:
    return [text for cell in row[1][:MAX_COLUMNS] if (text := printable(cell[:200]))]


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


def _is_certain(cells: Sequence[str]) -> bool:
    known = len(cells) > 1 and all(map(headings.familiar, cells))
    return known and is_header(cells) and not cells[0].endswith(":")


def _looks_like_a_header(row: Row, below: list[Row]) -> bool:
    columns = zip(row[1], *(each[1] for each in below), strict=False)
    pairs = [(top.strip(), [c.strip() for c in rest]) for top, *rest in columns if top.strip()]
    # Above more names of languages, "English" is an entry.
    if any(headings.language(top) and rest and headings.language(rest[0]) for top, rest in pairs):
        return False
    # A header in unknown words is text above numbers, or capitals above small letters.
    numbered = any(top[0].isalpha() and all(map(str.isdigit, rest)) for top, rest in pairs)
    capitals = all(top[0].isupper() and all(c[:1].islower() for c in rest) for top, rest in pairs)
    stands_out = (numbered and len(below) > 1) or (capitals and len(pairs) > 1 and len(below) > 2)
    return stands_out or is_header(_filled(row))


def _guess_header(rows: list[Row], width: int) -> int | None:
    """Only titles may stand above a header, so a "front,back" among the entries is not one."""
    for place, row in enumerate(rows[:_TOP]):
        cells, below = _filled(row), rows[place + 1 : place + _SAMPLE]
        if width == 1 and len(cells) == 1:
            exact = place == 0 or headings.familiar(cells[0]) == 1
            if below and exact and headings.role(cells[0]) == "word":
                return place
            if " " not in _filled(rows[0])[0]:
                return None
        elif _is_certain(cells) or len(cells) >= max(width, 2):
            title_like = _TITLE_SIGN.search(cells[0]) or (below and below[0][0] > row[0] + 1)
            lower = any(_is_certain(_filled(each)) for each in below[: _TOP - place])
            if _is_certain(cells) or not (title_like and lower):
                found = (below or _is_certain(cells)) and _looks_like_a_header(row, below)
                return place if found else None
    return None


def _title_length(rows: list[Row], width: int) -> int:
    """How many rows before a gap are a title, when no header follows to show it."""
    gaps = (n for n in range(1, min(4, len(rows) - 1)) if rows[n][0] > rows[n - 1][0] + 1)
    count = next(gaps, 0)
    below = [cells for row in rows[count:_SAMPLE] if (cells := _filled(row))]
    longest = max((len(cells[0].split()) for cells in below), default=0)

    def is_title(cells: list[str]) -> bool:
        words = len(cells[0].split()) + (2 if _DIGIT.search(cells[0]) else 0)
        return width > 1 or (" " in cells[0] and words > longest + 1)

    above = [_filled(row) for row in rows[:count]]
    return count if all(len(cells) == 1 and is_title(cells) for cells in above) else 0


def take_heading(row: Row, ledger: Ledger, topic: Topic = Topic.ASSUMED_HEADING) -> None:
    ledger.take(row[0], Use.HEADER)
    ledger.assume(topic, line=row[0], text=shown(row))


def _in_sections(rows: list[Row], ledger: Ledger) -> list[Row]:
    """A row such as "Unit 2" names the category of those below it."""
    alone = [row for row in rows if len(row[1]) == 1 or not all(row[1])]
    names = {
        row[0]: filled[0]
        for row in alone
        if _DIGIT.search(next(filter(None, row[1]), "")[:200])
        and len(filled := _filled(row)) == 1
        and headings.is_section(filled[0])
    }
    if not names:
        return rows
    kept: list[Row] = []
    name = ""
    for row in rows:
        # A line of several words is several rows, so its number alone does not tell.
        if row[0] not in names or _filled(row) != [names[row[0]]]:
            kept.append((row[0], row[1], name or row[2]))
        elif len(names) == 1 and row is rows[0]:
            # One at the very top is only a title.
            take_heading(row, ledger)
        else:
            name = names[row[0]]
            ledger.take(row[0], Use.CATEGORY)
            ledger.assume(Topic.ASSUMED_CATEGORY_LINE, line=row[0], text=name)
    return kept


def split_header(
    sheet: Sheet, chosen: str | None, ledger: Ledger
) -> tuple[Sequence[str], list[Row]]:
    """The header, and the rows under it. `chosen` is "yes", "no", or None to guess."""
    rows = sheet.rows
    if sheet.header or (sheet.header is not None and chosen != "yes"):
        return sheet.header, rows
    if chosen == "no":
        return (), _in_sections(rows, ledger)
    widths = sorted(len(_filled(row)) for row in rows[:_SAMPLE])
    width = widths[len(widths) * 3 // 4]
    place = 0 if sheet.header_first else _guess_header(rows, width)
    if place is None and chosen == "yes":
        place = next((n for n, row in enumerate(rows[:_TOP]) if len(_filled(row)) >= width), 0)
    titles = _title_length(rows, width) if place is None else place
    for row in rows[:titles]:
        take_heading(row, ledger)
    if place is None:
        return (), _in_sections(rows[titles:], ledger)
    header, below = rows[place][1], rows[place + 1 :]
    if chosen or sheet.header_first:
        ledger.take(rows[place][0], Use.HEADER)
    else:
        certain = _is_certain(_filled(rows[place]))
        take_heading(rows[place], ledger, Topic.KNOWN_HEADER if certain else Topic.ASSUMED_HEADER)
    kept = [row for row in below if row[1] != header]
    if len(kept) < len(below):
        # Files that were joined, or printed, have their header more than once.
        for row in (row for row in below if row[1] == header):
            take_heading(row, ledger)
    return header, _in_sections(kept, ledger)
