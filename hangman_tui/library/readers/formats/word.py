"""Word's docx. Each paragraph, and each row of a table, counts as a line."""

import io
import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Any, NamedTuple
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn
from lxml import etree

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers.formats import delimited
from hangman_tui.library.readers.formats.workbook_size import unpacked
from hangman_tui.library.readers.headings import gender
from hangman_tui.library.readers.limits import (
    MAX_COLUMNS,
    MAX_MEGABYTES,
    check_markup,
    check_text,
    limited,
)
from hangman_tui.library.readers.notation import BULLET, DASH
from hangman_tui.library.readers.sheet import Choices, Document, Ledger, Sheet
from hangman_tui.notices import Notice, Topic

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL = map(qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc"))
# These repeat text that stands elsewhere: a text box as older Words show it, and what was moved.
_COPIES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:moveFrom")
_SEPARATED = re.compile(rf"{DASH.pattern}|: *\w")
_SENTENCE = re.compile(r"(\S+ ){2,}.*[.!]$")
# On a worksheet: "Name:" or "Date: ______".
_FORM_FIELD = re.compile(r"([^:]{1,20}:)?[\s_.…]*")
_PROSE = Notice(Topic.PROSE)
_FEW = 3


class _Kind(Enum):
    TEXT = auto()
    BOLD = auto()
    HEADING = auto()
    # The first row of a table, and a further one.
    TABLE = auto()
    ROW = auto()


class _Line(NamedTuple):
    kind: _Kind
    cells: list[str]


def _is_bold(run: Any) -> bool:
    return run.rPr is not None and run.rPr.b is not None and bool(run.rPr.b.val)


def _text(element: Any) -> list[str]:
    """Its lines. `Paragraph.text` would leave out tracked changes, fields and content controls."""
    texts = ("".join(run.text for run in each.iter(_RUN)) for each in element.iter(_PARAGRAPH))
    return [line for text in texts for line in text.split("\n") if line.strip()]


def _paragraph(paragraph: Any, styles: dict[str, str]) -> Iterator[_Line]:
    runs = [(run.text, _is_bold(run)) for run in paragraph.iter(_RUN)]
    text, style = "".join(part for part, _bold in runs), styles.get(paragraph.style, "")
    plain = next((n for n, (part, bold) in enumerate(runs) if part.strip() and not bold), len(runs))
    bold = "".join(part for part, _bold in runs[:plain])
    rest = text[len(bold) :]
    if bold.strip() and rest and " " in bold[-1] + rest[0] and not _SEPARATED.search(text):
        # Only the bold type tells this word from its meaning.
        text = f"{bold}\t{rest}" if rest.strip()[0].isalpha() and not gender(bold) else text
    is_item = style.startswith(("list bullet", "list number")) or paragraph.xpath("w:pPr/w:numPr")
    is_heading = style.startswith(("heading", "title", "subtitle"))
    kind = _Kind.HEADING if is_heading else _Kind.TEXT if rest or is_item else _Kind.BOLD
    for number, line in enumerate(map(str.strip, text.split("\n"))):
        # Word draws a list's numbers itself, and people line columns up with several tabs.
        bullet = "• " if line and is_item and not (is_heading or number) else ""
        yield _Line(kind if line else _Kind.TEXT, [bullet + re.sub(r"\t[\t ]*", "\t", line)])


def _table(table: Any, styles: dict[str, str]) -> Iterator[_Line]:
    rows = [list(row.iter(_CELL)) for row in table.iter(_ROW)]
    if table.find(f".//{_TABLE}") is not None or all(len(row) == 1 for row in rows):
        # It only arranges the page.
        yield from _lines(table, styles)
        return
    kind = _Kind.TABLE
    for row in rows:
        # A merged cell keeps the cells after it in their columns.
        cells: list[list[str]] = []
        for cell in row[:MAX_COLUMNS]:
            cells += [_text(cell)] + [[]] * (min(cell.grid_span, MAX_COLUMNS - len(cells)) - 1)
        counts = {len(lines) for lines in cells if lines}
        if len(row) == 1:
            yield _Line(_Kind.HEADING, [" ".join(cells[0])])
            continue
        if (
            len(rows) == 1
            and max(counts, default=0) >= _FEW
            and (len(counts) > 1 or _SEPARATED.search("".join(cells[0][:1])))
        ):
            yield from _lines(table, styles)
        elif len(counts) == 1 and max(counts) >= _FEW:
            # The words are lines of one cell, and their meanings lines of the next.
            for n in range(max(counts)):
                yield _Line(
                    _Kind.ROW if n else kind, [lines[n] if lines else "" for lines in cells]
                )
        else:
            yield _Line(kind, list(map(" ".join, cells)))
        kind = _Kind.ROW


def _lines(parent: Any, styles: dict[str, str]) -> Iterator[_Line]:
    for element in parent:
        if element.tag == _PARAGRAPH:
            yield from _paragraph(element, styles)
        else:
            yield from (_table if element.tag == _TABLE else _lines)(element, styles)


def _open(data: bytes, archive: ZipFile) -> list[_Line]:
    check_markup(xml for _name, xml in unpacked(archive))
    document = docx.Document(io.BytesIO(data))
    body = document.element.body
    # Its paragraphs are read as a text file is, so they have the limit of one.
    check_text(sum(len(x.text or "") for x in body.iter(qn("w:t"))), limit=MAX_MEGABYTES * 2**20)
    etree.strip_elements(body, *_COPIES)
    for box in reversed(list(body.iter(qn("w:txbxContent")))):
        # A text box is stored within a paragraph, but its lines are their own.
        next(box.iterancestors(_PARAGRAPH)).addnext(box)
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    return limited(_lines(body, styles))


def _headings(lines: list[_Line], texts: dict[int, str]) -> dict[int, str]:
    """Those in a heading's style, a few in bold, and a few words right above a table."""
    filled = [n for n, line in enumerate(lines, 1) if any(line.cells)]
    bold = {n for n in texts if lines[n - 1].kind is _Kind.BOLD}
    bold = bold if len(bold) * _FEW <= len(filled) else set()
    above = {n for n, below in pairwise(filled) if lines[below - 1].kind is _Kind.TABLE}
    marked = bold | above
    return {
        n: printable(text[:200]).rstrip(":")
        for n, text in texts.items()
        if lines[n - 1].kind is _Kind.HEADING
        or (n in marked and not (_SENTENCE.match(text) or BULLET.match(text) or "\t" in text))
    }


def _prose(texts: dict[int, str], rows: int) -> set[int]:
    """The paragraphs that are no part of a list, beside tables with that many rows."""
    pairs = {n for n, text in texts.items() if _SEPARATED.search(text)}
    sentences = {n for n, text in texts.items() if n not in pairs and _SENTENCE.match(text)}
    if rows and len(texts) - len(sentences) < max(rows, _FEW):
        entries = {n for n in pairs if len(_SEPARATED.split(texts[n])[0].split()) <= _FEW}
        return set(texts) - (entries if len(entries) >= _FEW else set())
    if not rows and len(sentences) * 2 > len(texts):
        return set()
    # A sentence under a bare word may be its meaning.
    bare = set() if rows else set(texts) - pairs - sentences
    meanings = {n for above, n in pairwise(texts) if above in bare}
    return sentences - meanings


def read(data: bytes, archive: ZipFile, choices: Choices, ledger: Ledger) -> Document:
    lines = _open(data, archive)
    tables, texts = list[Sheet](), dict[int, str]()
    for number, (kind, cells) in enumerate(lines, 1):
        if kind is _Kind.TABLE:
            tables.append(Sheet([]))
        if not any(cells):
            continue
        if (
            len(tables[-1].rows if kind is _Kind.ROW else ()) < 2
            and all(_FORM_FIELD.fullmatch(x) for x in cells)
            and len(cells) > 1
        ):
            ledger.skip(number, cells, _PROSE)
        elif kind in (_Kind.TABLE, _Kind.ROW):
            tables[-1].rows.append((number, cells, ""))
        else:
            texts[number] = cells[0]
    headings = _headings(lines, texts)
    texts = {n: text for n, text in texts.items() if n not in headings}
    for number in sorted(_prose(texts, sum(len(table.rows) for table in tables))):
        ledger.skip(number, [texts.pop(number)], _PROSE)
    text = "\n".join(texts.get(number, "") for number in range(1, len(lines) + 1))
    document = delimited.read(text, "", choices, ledger)
    sheets = sorted((x for x in (*tables, *document.sheets) if x.rows), key=lambda x: x.rows[0][0])
    return document._replace(sheets=sheets, headings=headings)
