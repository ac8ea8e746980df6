"""Turns a file into sheets of rows or lines. Its content decides, because files get renamed."""

import io
import re
from itertools import islice

from hangman_tui.importing.decoding import decode
from hangman_tui.importing.formats import anki_text, delimited, markdown
from hangman_tui.importing.limits import MAX_ENTRIES, check_rows
from hangman_tui.importing.sheet import NEWLINE, NONE, Choices, Document, Ledger, Use
from hangman_tui.notices import ListError, Topic

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\s*(//.*\n\s*){0,9}(\[\s*([\[{"\]]|-?\d+\s*,)|\{\s*["}])')
# Around a list that was copied from a chat or a README.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


def read_document(data: bytes, suffix: str, choices: Choices, ledger: Ledger) -> Document:
    if data.startswith(b"%PDF"):
        raise ListError(Topic.PDF)
    if data.startswith(b"{\\rtf"):
        raise ListError(Topic.OTHER_DOCUMENT, suffix=".rtf")
    if not data.startswith((_ZIP, _OLD_OFFICE)):
        text, encoding = decode(data, choices, ledger)
        return _text(text, suffix, choices, ledger)._replace(encoding=encoding)
    try:
        return _binary(data, choices, ledger)
    except (ListError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in a library's Rust is no Exception.
        raise ListError(Topic.DAMAGED) from error


def _binary(data: bytes, choices: Choices, ledger: Ledger) -> Document:
    from zipfile import ZipFile

    from hangman_tui.importing.formats import workbook

    if data.startswith(_OLD_OFFICE):
        return workbook.read_old(data, ledger)
    archive = ZipFile(io.BytesIO(data))
    if any(name.startswith("collection.anki") for name in archive.namelist()):
        from hangman_tui.importing.formats import anki_package

        return anki_package.read(archive)
    if any(name.startswith("word/document") for name in archive.namelist()):
        from hangman_tui.importing.formats import word

        return word.read(archive, choices, ledger)
    if b"opendocument.text" in data[:100]:
        raise ListError(Topic.OTHER_DOCUMENT, suffix=".odt")
    if not {"content.xml", "xl/workbook.xml"} & set(archive.namelist()):
        raise ListError(Topic.BINARY)
    return workbook.read(data, archive, ledger)


def _text(text: str, suffix: str, choices: Choices, ledger: Ledger) -> Document:
    if "```" in text:
        for number, line in enumerate(text.split("\n"), 1):
            if _FENCE.match(line):
                ledger.take(number, Use.COMMENT)
        text = _FENCE.sub("", text)
    if not text.strip():
        raise ListError(Topic.EMPTY)
    if re.match(r"\s*<(\?xml|!DOCTYPE|!--|kvtml|html)", text, re.IGNORECASE):
        from hangman_tui.importing.formats import kvtml

        return kvtml.read(text, choices.language)
    if _JSON_START.match(text) or (suffix == ".json" and text.lstrip()[0] in "[{"):
        from hangman_tui.importing.formats import json_list

        return json_list.read(text, choices, ledger)
    # Counted before any line is parsed, so that the refusal is quick.
    if text.count("\n") > MAX_ENTRIES:
        check_rows(sum(1 for _line in islice(re.finditer(r"\S.*", text), 2 * MAX_ENTRIES)))
    in_lines = choices.separator in (NONE, NEWLINE)
    return (
        (None if in_lines else anki_text.read(text, choices.separator, ledger))
        or (None if choices.separator else markdown.read(text, suffix, ledger))
        or delimited.read(text, suffix, choices, ledger)
    )
