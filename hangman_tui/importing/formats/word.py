"""Word's docx. Its tables are sheets, and its paragraphs are read as a text file is."""

import re
from itertools import pairwise
from zipfile import ZipFile

from hangman_tui.importing.formats import delimited
from hangman_tui.importing.formats.word_lines import Line, LineKind, lines_of
from hangman_tui.importing.notation import BULLET, DASH, SEPARATOR
from hangman_tui.importing.sheet import Choices, Document, Ledger, Sheet
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import Notice, Topic

# On a worksheet: "Name:" or "Date: ______".
_FORM_FIELD = re.compile(r"([^:]{1,20}:)?[\s_.…]*")
_PROSE = Notice(Topic.PROSE)


def _is_sentence(text: str) -> bool:
    is_long = text.count(" ") > (0 if text.endswith("!") else 1)
    return text.endswith((".", "!")) and is_long and not SEPARATOR.search(text)


def _headings(lines: dict[int, Line]) -> dict[int, str]:
    """Find the headings: by their style, or as a few words in bold or above a table."""
    bold = {n for n, line in lines.items() if line.kind is LineKind.BOLD}
    marked = {n for n, below in pairwise(lines) if lines[below].kind is LineKind.FIRST_ROW}
    marked |= bold if len(bold) * 3 <= len(lines) else set()
    found = {}
    for number, (kind, (text, *more)) in lines.items():
        is_title = not (more or _is_sentence(text) or BULLET.match(text) or "\t" in text)
        if kind is LineKind.HEADING or (number in marked and is_title):
            found[number] = printable(text[:200]).rstrip(":")
    return found


def _prose(texts: dict[int, str], rows: int) -> set[int]:
    """The paragraphs that are instructions, beside tables with that many rows."""
    sentences = {n for n, x in texts.items() if _is_sentence(x) and (rows or not BULLET.match(x))}
    if rows:
        is_a_list = len(texts.keys() - sentences) >= max(rows, 3)
        pairs = {n for n, text in texts.items() if DASH.search(text)}
        return sentences if is_a_list else texts.keys() - pairs
    if len(sentences) * 2 > len(texts):
        return set()
    # A sentence under a word may be its meaning.
    words = {n for n, text in texts.items() if not SEPARATOR.search(text)} - sentences
    return sentences - {n for above, n in pairwise(texts) if above in words}


def read(archive: ZipFile, choices: Choices, ledger: Ledger) -> Document:
    all_lines = lines_of(archive)
    headings = _headings({n: line for n, line in enumerate(all_lines, 1) if any(line.cells)})
    tables, texts = list[Sheet](), dict[int, str]()
    for number, (kind, cells) in enumerate(all_lines, 1):
        if kind is LineKind.FIRST_ROW:
            tables.append(Sheet([]))
        if number in headings or not any(cells):
            continue
        if kind in (LineKind.TEXT, LineKind.BOLD):
            texts[number] = cells[0]
        elif not tables[-1].rows and all(map(_FORM_FIELD.fullmatch, cells)):
            ledger.skip(number, cells, _PROSE)
        else:
            tables[-1].rows.append((number, cells, ""))
    # A chosen separator says that the paragraphs are the list.
    prose = () if choices.separator else _prose(texts, sum(len(table.rows) for table in tables))
    for number in sorted(prose):
        ledger.skip(number, [texts.pop(number)], _PROSE)
    text = "\n".join(texts.get(number, "") for number in range(1, len(all_lines) + 1))
    document = delimited.read(text, "", choices, ledger)
    sheets = sorted((x for x in (*tables, *document.sheets) if x.rows), key=lambda x: x.rows[0][0])
    return document._replace(sheets=sheets, headings=headings)
