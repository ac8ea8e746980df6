"""The lines of a docx file, in order: each paragraph, and each row of a table."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import Any, NamedTuple
from zipfile import ZipFile

from docx.oxml.ns import qn

from hangman_tui.importing import headings, limits
from hangman_tui.importing.formats.word_body import Styles, body_of, text_of
from hangman_tui.importing.notation import BULLET, SEPARATOR

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL = map(qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc"))
# A cell with this many lines holds a list.
_MANY_LINES = 3
# The lines of each cell of a row.
Cells = list[list[str]]


class LineKind(Enum):
    TEXT = auto()
    BOLD = auto()
    HEADING = auto()
    FIRST_ROW = auto()
    ROW = auto()


class Line(NamedTuple):
    kind: LineKind
    cells: list[str]


def _runs(paragraph: Any, styles: Styles) -> tuple[str, str]:
    """A paragraph's bold start, and the rest of its text."""
    bold, rest = list[str](), list[str]()
    for run in paragraph.iter(_RUN):
        own = None if run.rPr is None else run.rPr.b
        text, is_bold = text_of(run), run.style in styles.bold if own is None else own.val
        (bold if not rest and (is_bold or not text.strip()) else rest).append(text)
    return "".join(bold), "".join(rest)


def _paragraph(paragraph: Any, styles: Styles) -> Iterator[Line]:
    bold, rest = _runs(paragraph, styles)
    text, style = bold + rest, styles.names.get(paragraph.style, (paragraph.style or "").lower())
    if style.startswith("toc"):
        return
    is_word = bold.strip() and " " in bold[-1] + rest[:1] and not headings.gender(bold)
    if is_word and rest.strip()[:1].isalpha() and not SEPARATOR.search(text):
        # Only the bold type tells this word from its meaning.
        text = f"{bold}\t{rest}"
    if style.startswith(("heading", "title", "subtitle")):
        kind = LineKind.HEADING
    elif style.startswith(("list bullet", "list number")) or paragraph.xpath("w:pPr/w:numPr"):
        # Word draws a list's numbers itself.
        kind, text = LineKind.TEXT, text.strip() and f"• {text.strip()}"
    else:
        kind = LineKind.TEXT if rest else LineKind.BOLD
    for line in text.split("\n"):
        # People line their columns up with several tabs.
        yield Line(kind, [re.sub(r"\t[\t ]*", "\t", line.strip())])


def _own(parent: Any, tag: str) -> list[Any]:
    """Its elements with that tag, less those of a table within it."""
    table = parent if parent.tag == _TABLE else next(parent.iterancestors(_TABLE))
    return [each for each in parent.iter(tag) if next(each.iterancestors(_TABLE)) is table]


def _cell_lines(cell: Any) -> list[str]:
    def lines(paragraphs: Iterable[Any]) -> list[str]:
        return list(filter(str.strip, "\n".join(map(text_of, paragraphs)).split("\n")))

    return lines(_own(cell, _PARAGRAPH)) or lines(cell.iter(_PARAGRAPH))


def _cells(row: Any, above: Cells) -> Cells:
    """Each cell stands in its column, and one that is merged with the one above has its lines."""
    skipped = row.xpath("w:trPr/w:gridBefore/@w:val") or [0]
    cells: Cells = [[]] * min(int(skipped[0]), limits.MAX_COLUMNS)
    for cell in _own(row, _CELL):
        goes_on = cell.vMerge == "continue" and len(cells) < len(above)
        cells.append(above[len(cells)] if goes_on else _cell_lines(cell))
        cells += [[]] * (min(cell.grid_span, limits.MAX_COLUMNS - len(cells) + 1) - 1)
    return cells


def _arranges_the_page(table: Any, rows: list[Any]) -> bool:
    """Whether it only puts paragraphs or other tables in their places."""
    with_tables = sum(row.find(f".//{_TABLE}") is not None for row in rows)
    if with_tables * 2 >= len(rows) or all(len(_own(row, _CELL)) <= 1 for row in rows):
        return True
    cells = list(filter(None, _cells(rows[0], [])))
    numbers = {number[0] for lines in cells if (number := BULLET.match(lines[0]))}
    if len(numbers) == len(cells) > 1:
        # One numbered list runs on from column to column.
        return True
    has_lists = len(rows) == 1 and any(len(lines) >= _MANY_LINES for lines in cells)
    return has_lists and bool(len(set(map(len, cells))) > 1 or SEPARATOR.search(cells[0][0]))


def _table(table: Any, styles: Styles) -> Iterator[Line]:
    if _arranges_the_page(table, rows := _own(table, _ROW)):
        yield from _lines(table, styles)
        return
    kind, cells = LineKind.FIRST_ROW, Cells()
    for row in rows:
        cells, own = _cells(row, cells), _own(row, _CELL)
        if len(own) == 1 and own[0].grid_span > 1:
            yield Line(LineKind.HEADING, [" ".join(_cell_lines(own[0]))])
            continue
        counts = {len(lines) for lines in cells if lines}
        # The words may be the lines of one cell, and their meanings the lines of the next.
        are_lists = len(counts) == 1 and max(counts) >= _MANY_LINES
        for texts in zip_longest(*cells, fillvalue="") if are_lists else [map(" ".join, cells)]:
            yield Line(kind, list(texts) or [""])
            kind = LineKind.ROW


def _lines(parent: Any, styles: Styles) -> Iterator[Line]:
    for element in parent:
        read = {_PARAGRAPH: _paragraph, _TABLE: _table}.get(element.tag, _lines)
        yield from read(element, styles)


def lines_of(archive: ZipFile) -> list[Line]:
    return limits.limited(_lines(*body_of(archive)))
