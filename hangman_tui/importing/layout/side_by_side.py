"""Cuts a sheet that has several lists next to each other into one sheet for each."""

from collections.abc import Iterator
from itertools import pairwise

from hangman_tui.importing.headings import is_header, is_section
from hangman_tui.importing.layout.header import filled
from hangman_tui.importing.limits import MAX_COLUMNS
from hangman_tui.importing.sheet import Ledger, Row, Sheet, Use
from hangman_tui.notices import Topic

_TOP = 5
_SAMPLE = 50


def _texts(row: Row) -> dict[int, str]:
    return {
        n: cell[:200].strip().lower() for n, cell in enumerate(row[1][:MAX_COLUMNS]) if cell.strip()
    }


def _marks(row: Row, under: list[Row], *, is_first: bool) -> list[int]:
    """A place in each list, if the row has one header several times, or the lists' names."""
    texts, below = _texts(row), list(map(_texts, under))
    first, second, *_others = places = list(texts)
    again = [n for n in places if texts[n] == texts[first]]
    repeats = all(texts.get(n + second - first) == texts[second] for n in again)
    # Equal headings next to each other are columns of one list.
    if len(again) > 1 and again[1] != second and (repeats or is_header(filled(row))):
        return again
    sections = [n for n in places if is_section(texts[n])]
    is_entry = not is_first or any(is_section(x.get(n, "")) for x in below for n in sections)
    if len(sections) > 1 and (sections == places or (sections[0] == first and not is_entry)):
        return sections
    # Other names are told by the room between them, which the rows below them fill.
    spaced = len({b - a for a, b in pairwise(places)}) == 1 and second > first + 1
    over_pairs = len(below) > 1 and all({n, n + 1} <= x.keys() for x in below for n in places)
    return places if is_first and spaced and over_pairs and not is_header(filled(row)) else []


def _named(top: list[Row], rest: list[Row], ledger: Ledger) -> Sheet:
    """One list. Its top rows hold its name, its header, or a header with the name in it."""
    name, kept, has_header = "", list[Row](), False
    for line, cells, _category in top:
        if len(texts := filled((line, cells, ""))) == 1:
            name = texts[0]
            ledger.take(line, Use.CATEGORY)
        elif texts:
            has_header = is_header(texts) or not is_section(texts[0])
            name = texts[0] if is_section(texts[0]) else name
            kept.append((line, ["" if cell.strip() == name else cell for cell in cells], ""))
    rows = [
        (line, cells, name or own) for line, cells, own in kept + rest if "".join(cells).strip()
    ]
    return Sheet(rows, header_first=has_header)


def lists_side_by_side(rows: list[Row], ledger: Ledger) -> Iterator[tuple[Sheet, int]]:
    """The lists, each with how far to the right of the first it stands. Empty for one list."""
    wide = [n for n, row in enumerate(rows[:_TOP]) if len(filled(row)) > 1]
    for at in wide:
        if marks := _marks(rows[at], rows[at + 1 : at + 3], is_first=at == wide[0]):
            break
    else:
        return
    # The names may stand in a row of their own, above the header.
    top = at - 1 if at - 1 in wide and len(filled(rows[at - 1])) <= len(marks) else at
    ledger.take_headings(rows[:top])
    ledger.assume(Topic.ASSUMED_SIDE_BY_SIDE, line=rows[at][0], count=len(marks))
    # A list may begin before its mark, with a column of numbers or of lessons.
    used = {place for row in rows[at:_SAMPLE] for place in _texts(row)}
    room = (marks[-1] - marks[-2]) - (max(used) + 1 - marks[-1])
    lead = max(min(marks[0] - min(used), room), 0)
    starts = [0, *(mark - lead for mark in marks[1:])]
    for mark, start, end in zip(marks, starts, [*starts[1:], None], strict=True):
        # Each list's columns get the numbers of the first one's, so that one choice suits all.
        margin = [""] * (marks[0] - mark + start)
        cut: list[Row] = [(line, [*margin, *cells[start:end]], own) for line, cells, own in rows]
        if (sheet := _named(cut[top : at + 1], cut[at + 1 :], ledger)).rows:
            yield sheet, mark - marks[0]
