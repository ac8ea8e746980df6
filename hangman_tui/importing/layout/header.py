"""Tells the title, the header, the section names and the totals of a sheet from its entries."""

import re
from collections.abc import Sequence

from hangman_tui.importing import headings
from hangman_tui.importing.limits import MAX_COLUMNS
from hangman_tui.importing.sheet import Choices, Ledger, Row, Sheet, Use
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import Notice, Topic

_TOP = 8
_SAMPLE = 50
_DIGIT = re.compile(r"\d")
# As in "Class 6B" and "Name:".
_TITLE_SIGN = re.compile(r"[\d:]")


def filled(row: Row) -> list[str]:
    return [text for cell in row[1][:MAX_COLUMNS] if (text := printable(cell[:200]))]


def _is_certain(cells: Sequence[str]) -> bool:
    known = len(cells) > 1 and all(map(headings.familiar, cells))
    return known and headings.is_header(cells) and not cells[0].endswith(":")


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
    # A worksheet leaves the other columns for the pupil to fill in.
    to_fill = headings.role(filled(row)[0]) == "word" and not any(any(x) for _top, x in pairs[1:])
    return stands_out or (to_fill and len(pairs) > 2) or headings.is_header(filled(row))


def _guess_header(rows: list[Row], width: int) -> int | None:
    """Find a header with only titles above it. A "front,back" among the entries is none."""
    for place, row in enumerate(rows[:_TOP]):
        cells, below = filled(row), rows[place + 1 : place + _SAMPLE]
        if width == 1 and len(cells) == 1:
            exact = place == 0 or headings.familiar(cells[0]) == 1
            if below and exact and headings.role(cells[0]) == "word":
                return place
            if " " not in (filled(rows[0]) or cells)[0]:
                return None
        elif _is_certain(cells) or len(cells) >= max(width, 2):
            title_like = _TITLE_SIGN.search(cells[0]) or (below and below[0][0] > row[0] + 1)
            lower = any(_is_certain(filled(each)) for each in below[: _TOP - place])
            if _is_certain(cells) or not (title_like and lower):
                may_be = below or headings.is_lone_header(cells)
                return place if may_be and _looks_like_a_header(row, below) else None
    return None


def _title_length(rows: list[Row], width: int) -> int:
    """How many rows before a gap are a title, when no header follows to show it."""
    gaps = (n for n in range(1, min(4, len(rows) - 1)) if rows[n][0] > rows[n - 1][0] + 1)
    count = next(gaps, 0)
    below = [cells for row in rows[count:_SAMPLE] if (cells := filled(row))]
    longest = max((len(cells[0].split()) for cells in below), default=0)

    def is_title(cells: list[str]) -> bool:
        words = len(cells[0].split()) + (2 if _DIGIT.search(cells[0]) else 0)
        return width > 1 or (" " in cells[0] and words > longest + 1)

    above = [filled(row) for row in rows[:count]]
    return count if all(len(cells) == 1 and is_title(cells) for cells in above) else 0


def _guess_topics(rows: list[Row]) -> int | None:
    """The row above columns of words, unless it is just one more row of them."""
    widths = [len(filled(row)) for row in rows[:_SAMPLE]]
    place = next((n for n, width in enumerate(widths[:_TOP]) if width > 1), 0)
    names = filled(rows[place])
    named = not all(map(str.islower, names)) or sum(map(headings.is_topic, names)) * 2 >= len(names)
    top, *below = widths[place:]
    # Topics run out one by one, but words that merely fill rows leave only the last one short.
    run_out = below == sorted(below, reverse=True) and min(below[:-1], default=top) < top
    return place if below and top >= max(below) and (named or run_out) else None


def _is_total(row: Row, *, is_last: bool) -> bool:
    """Whether a row is such as "Total,,8". The word "total" with its meaning is an entry."""
    label, *sums = filled(row) or [""]
    has_sum = _DIGIT.search("".join([label, *sums])) and (is_last or label[:1].isupper())
    is_alone = not any(map(str.isalpha, "".join(sums)))
    return is_alone and headings.is_total(label) and bool(has_sum or (is_last and row[1][2:]))


def _entries(rows: list[Row], names: dict[int, str], ledger: Ledger) -> list[Row]:
    """The rows of entries. A row such as "Unit 2", or one of `names`, is their category."""
    short = [row for row in rows if len(row[1]) == 1 or not all(row[1])]
    odd = [row for row in short if _DIGIT.search("".join(row[1][:MAX_COLUMNS]), 0, 400)]
    totals = {id(row) for row in odd + rows[1:][-1:] if _is_total(row, is_last=row is rows[-1])}
    lone = ((row[0], cells[0]) for row in odd if len(cells := filled(row)) == 1)
    names = names | {line: text for line, text in lone if headings.is_section(text)}
    if not (names or totals):
        return rows
    kept: list[Row] = []
    name = ""
    for row in rows:
        if id(row) in totals:
            ledger.skip(row[0], row[1], Notice(Topic.TOTAL))
        # A line of several words is several rows, so its number alone does not tell.
        elif row[0] not in names or filled(row) != [names[row[0]]]:
            kept.append((row[0], row[1], name or row[2]))
        elif len(names) == 1 and row is rows[0]:
            # One at the very top is only a title.
            ledger.take_headings([row])
        else:
            name = names[row[0]]
            ledger.take(row[0], Use.CATEGORY)
    return kept


def _header_place(sheet: Sheet, width: int, choices: Choices) -> int | None:
    if choices.header == "no":
        return None
    place = 0 if sheet.header_first else _guess_header(sheet.rows, width)
    if place is None and choices.header == "yes":
        return next((n for n, row in enumerate(sheet.rows[:_TOP]) if len(filled(row)) >= width), 0)
    return _guess_topics(sheet.rows) if place is None and choices.wants_topics else place


def split_header(sheet: Sheet, choices: Choices, ledger: Ledger) -> tuple[Sequence[str], list[Row]]:
    """The header, and the entries under it."""
    rows, chosen = sheet.rows, choices.header
    if sheet.header or (sheet.header is not None and chosen != "yes"):
        return sheet.header, rows
    widths = sorted(len(filled(row)) for row in rows[:_SAMPLE])
    width = widths[len(widths) * 3 // 4]
    if (place := _header_place(sheet, width, choices)) is None:
        titles = 0 if chosen else _title_length(rows, width)
        ledger.take_headings(rows[:titles])
        return (), _entries(rows[titles:], {}, ledger)
    header = rows[place][1]
    # Files that were joined, or printed, have their header more than once.
    again = [n for n in range(place + 1, len(rows)) if rows[n][1] == header]
    # If each has a title right above it, those are the names of their lists.
    above = [rows[n - 1] for n in (place, *again) if n]
    named = again and (place or rows[0][2]) and all(len(filled(x)) == 1 for x in above)
    names = {row[0]: filled(row)[0] for row in above} if named else {}
    ledger.take_headings(row for row in rows[:place] if row[0] not in names)
    if chosen or sheet.header_first or _is_certain(filled(rows[place])):
        ledger.take(rows[place][0], Use.HEADER)
    else:
        ledger.take_headings([rows[place]], Topic.ASSUMED_HEADER)
    for n in again:
        ledger.take(rows[n][0], Use.HEADER)
    below = [row for row in rows[place:] if row[1] != header]
    return header, _entries([row for row in rows[:place] if row[0] in names] + below, names, ledger)
