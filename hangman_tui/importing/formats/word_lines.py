"""The lines of a docx file, in order: each paragraph, and each row of a table."""

import io
import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import Any, NamedTuple
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn
from lxml import etree

from hangman_tui.importing import headings, limits
from hangman_tui.importing.formats.workbook_size import unpacked
from hangman_tui.importing.notation import BULLET, SEPARATOR

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL = map(qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc"))
# These repeat text that stands elsewhere: a text box as older Words show it, and what was moved.
_COPIES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:moveFrom")
# A cell with this many lines holds a list.
_MANY_LINES = 3

# The names of the styles, by their ids.
Styles = dict[str, str]


class LineKind(Enum):
    TEXT = auto()
    BOLD = auto()
    HEADING = auto()
    FIRST_ROW = auto()
    ROW = auto()


class Line(NamedTuple):
    kind: LineKind
    cells: list[str]


def _runs(paragraph: Any) -> tuple[str, str]:
    """Split off a paragraph's bold start. `Paragraph.text` would leave out changes and fields."""
    bold, rest = list[str](), list[str]()
    for run in paragraph.iter(_RUN):
        text, is_bold = run.text, run.rPr is not None and run.rPr.b is not None and run.rPr.b.val
        (bold if not rest and (is_bold or not text.strip()) else rest).append(text)
    return "".join(bold), "".join(rest)


def _paragraph(paragraph: Any, styles: Styles) -> Iterator[Line]:
    bold, rest = _runs(paragraph)
    text, style = bold + rest, styles.get(paragraph.style, "")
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


def _cells(row: list[Any]) -> list[list[str]]:
    """The lines of each. A merged cell keeps the cells after it in their columns."""
    cells: list[list[str]] = []
    for cell in row:
        text = "\n".join("".join(_runs(each)) for each in cell.iter(_PARAGRAPH))
        cells.append(list(filter(str.strip, text.split("\n"))))
        cells += [[]] * (min(cell.grid_span, limits.MAX_COLUMNS - len(cells) + 1) - 1)
    return cells


def _arranges_the_page(table: Any, rows: list[list[Any]]) -> bool:
    """Whether it only puts paragraphs or other tables in their places."""
    if table.find(f".//{_TABLE}") is not None or all(len(row) == 1 for row in rows):
        return True
    cells = list(filter(None, _cells(rows[0])))
    numbers = {number[0] for lines in cells if (number := BULLET.match(lines[0]))}
    if len(numbers) == len(cells) > 1:
        # One numbered list runs on from column to column.
        return True
    has_lists = len(rows) == 1 and any(len(lines) >= _MANY_LINES for lines in cells)
    return has_lists and bool(len(set(map(len, cells))) > 1 or SEPARATOR.search(cells[0][0]))


def _table(table: Any, styles: Styles) -> Iterator[Line]:
    if _arranges_the_page(table, rows := [list(row.iter(_CELL)) for row in table.iter(_ROW)]):
        yield from _lines(table, styles)
        return
    kind = LineKind.FIRST_ROW
    for row in rows:
        cells = _cells(row)
        if len(row) == 1:
            yield Line(LineKind.HEADING, [" ".join(cells[0])])
            continue
        counts = {len(lines) for lines in cells if lines}
        # The words may be the lines of one cell, and their meanings the lines of the next.
        are_lists = len(counts) == 1 and max(counts) >= _MANY_LINES
        for texts in zip_longest(*cells, fillvalue="") if are_lists else [map(" ".join, cells)]:
            yield Line(kind, list(texts))
            kind = LineKind.ROW


def _lines(parent: Any, styles: Styles) -> Iterator[Line]:
    for element in parent:
        read = {_PARAGRAPH: _paragraph, _TABLE: _table}.get(element.tag, _lines)
        yield from read(element, styles)


def lines_of(data: bytes, archive: ZipFile) -> list[Line]:
    limits.check_markup(xml for _name, xml in unpacked(archive))
    document = docx.Document(io.BytesIO(data))
    body = document.element.body
    # Its paragraphs are read as a text file is, so they have the limit of one.
    size = sum(len(each.text or "") for each in body.iter(qn("w:t")))
    limits.check_text(size, limit=limits.MAX_BYTES)
    etree.strip_elements(body, *_COPIES)
    for box in reversed(list(body.iter(qn("w:txbxContent")))):
        # A text box is stored within a paragraph, but its lines are their own.
        next(box.iterancestors(_PARAGRAPH)).addnext(box)
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    return limits.limited(_lines(body, styles))
