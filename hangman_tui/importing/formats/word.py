"""Word's docx. Its tables are sheets, and its paragraphs are read as a text file is."""

import re
from itertools import pairwise
from zipfile import ZipFile

from hangman_tui.importing.formats import delimited
from hangman_tui.importing.formats.word_lines import Line, LineKind, lines_of
from hangman_tui.importing.headings import is_section
from hangman_tui.importing.notation import BULLET, SEPARATOR
from hangman_tui.importing.sheet import Choices, Document, Ledger, Sheet
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import Notice, Topic

# On a worksheet: "Name:" or "Date: ______".
_FORM_FIELD = re.compile(r"([^:]{1,20}:)?[\s_.…]*")
_PROSE = Notice(Topic.PROSE)
_SHORTEST_LIST = 3


def _is_entry(text: str) -> bool:
    """Whether a paragraph is numbered, or has a few words before a meaning."""
    word, *meaning = SEPARATOR.split(text, 1)
    return bool(BULLET.match(text) or (meaning and len(word.split()) <= 3))


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!")) and text.count(" ") > 1 and not SEPARATOR.search(text)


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
    """The paragraphs that are no part of a list, beside tables with that many rows."""
    entries = {n for n, text in texts.items() if _is_entry(text)}
    sentences = {n for n, text in texts.items() if _is_sentence(text)} - entries
    if rows and len(texts) - len(sentences) < max(rows, _SHORTEST_LIST):
        # Beside a table, a few bullets are instructions.
        pairs = {n for n in entries if SEPARATOR.search(texts[n])}
        return set(texts) - (pairs if len(pairs) >= _SHORTEST_LIST else set())
    if len(entries) > 0.7 * len(texts):
        # Such as a title, or "Good luck!". One line such as "Unit 1:" names what is under it.
        span = range(min(entries), max(entries))
        around = {n: texts[n] for n in texts.keys() - entries if n not in span}
        names = {n for n, text in around.items() if text.endswith(":") or is_section(text)}
        others = {n for n, text in around.items() if " " in text and not SEPARATOR.search(text)}
        return sentences | (others - names)
    if not rows and len(sentences) * 2 > len(texts):
        return set()
    # A sentence under a word may be its meaning.
    words = {n for n, text in texts.items() if not (rows or SEPARATOR.search(text))} - sentences
    return sentences - {n for above, n in pairwise(texts) if above in words}


def read(data: bytes, archive: ZipFile, choices: Choices, ledger: Ledger) -> Document:
    all_lines = lines_of(data, archive)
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
    for number in sorted(_prose(texts, sum(len(table.rows) for table in tables))):
        ledger.skip(number, [texts.pop(number)], _PROSE)
    text = "\n".join(texts.get(number, "") for number in range(1, len(all_lines) + 1))
    document = delimited.read(text, "", choices, ledger)
    sheets = sorted((x for x in (*tables, *document.sheets) if x.rows), key=lambda x: x.rows[0][0])
    return document._replace(sheets=sheets, headings=headings)
