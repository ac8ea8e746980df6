"""Refuses a small xlsx or ods file that would fill the memory.

The library lays each sheet out in full, and copies a shared or repeated text into every cell.
"""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from operator import itemgetter

from hangman_tui.importing.limits import MAX_TEXT, check_cells, check_text, check_unpacked

# A cell that holds something. One that is only formatted takes no room.
_FILLED = re.compile(rb""" r=["']([A-Za-z]+)(\d{1,12})[^>]*+(?<!/)>(?!</)""")
_SHARED = re.compile(rb""" t=["']s["'][^>]*+>\s*<(?:\w+:)?v>(\d{1,9})""")
_REPEATED = re.compile(rb"""(rows|columns)-repeated=["'](\d{1,12})""")


def _xlsx_cells(xml: bytes) -> int:
    filled = _FILLED.findall(xml)
    names = set(map(itemgetter(0), filled))
    widths = [sum((c % 32) * 26**n for n, c in enumerate(name[:8][::-1])) for name in names]
    rows = [*map(int, map(itemgetter(1), filled))]
    if xml.count(b"<c ") > xml.count(b"<c r=") or b"<c>" in xml:
        # Cells need not say where they are.
        widths += [row.count(b"<c") for row in xml.split(b"</row>")]
        rows += [xml.count(b"</row>"), *map(int, re.findall(rb""" r=["'](\d{1,12})""", xml))]
    return max(rows, default=0) * max(widths, default=0)


def _shared_text(sheets: list[bytes], strings: bytes) -> int:
    lengths = list(map(len, re.split(rb"<(?:\w+:)?si[ />]", strings)[1:]))
    if max(lengths, default=0) * sum(xml.count(b"v>") for xml in sheets) <= MAX_TEXT:
        return 0
    uses = Counter(int(index) for xml in sheets for index in _SHARED.findall(xml))
    return sum(lengths[index] * count for index, count in uses.items() if index < len(lengths))


def _ods_cells(table: bytes) -> int:
    def extent(xml: bytes, tag: bytes, repeats: bytes) -> int:
        # Repeats after the last value are the empty rest of the sheet.
        last = xml.rfind(b"value-type")
        used = xml[: xml.find(b">", last)] if last >= 0 else b""
        return used.count(tag) + sum(int(n) for way, n in _REPEATED.findall(used) if way == repeats)

    rows = (row for row in table.split(b"</table:table-row>") if b"columns-repeated" in row)
    cells = (row.partition(b"<table:table-row")[2] for row in rows)
    width = max((extent(row, b"<table:table-cell", b"columns") for row in cells), default=1)
    return extent(table, b"<table:table-row", b"rows") * width


def _repeated_text(xml: bytes) -> int:
    total = 0
    for row in xml.split(b"</table:table-row>"):
        if b"-repeated" in row or b"text:c=" in row:
            start, *cells = row.rpartition(b"<table:table-row")[2].split(b"<table:table-cell")
            for cell in (cell for cell in cells if b"value-type" in cell):
                size = len(cell) + sum(map(int, re.findall(rb"""text:c=["'](\d{1,12})""", cell)))
                for _way, times in _REPEATED.findall(start + cell.partition(b">")[0]):
                    size *= int(times)
                total += size
    return total


def unpacked(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    check_unpacked(sum(member.file_size for member in archive.infolist()))
    for member in archive.infolist():
        # Reading a member proves that it is no larger than it says.
        with archive.open(member) as file:
            yield member.filename, file.read(member.file_size)


def check_size(archive: zipfile.ZipFile) -> None:
    cells, text, sheets, strings = 0, 0, [], b""
    for name, xml in unpacked(archive):
        if name == "content.xml":
            cells += sum(map(_ods_cells, xml.split(b"</table:table>")))
            text += _repeated_text(xml)
        elif name.lower().endswith("sharedstrings.xml"):
            strings += xml
        elif b"sheetData" in xml:
            sheets.append(xml)
    check_cells(cells + sum(map(_xlsx_cells, sheets)))
    check_text(text + _shared_text(sheets, strings))
