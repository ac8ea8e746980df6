"""Excel's xlsx and LibreOffice's ods. With several sheets, each is a category."""

import io
import re
from collections.abc import Iterator, Sequence

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers.sheet import (
    Document,
    Row,
    Sheet,
    check_cells,
    check_rows,
    limited,
)
from hangman_tui.notices import (
    ListError,
    Notice,
    Topic,
)

MAX_UNPACKED_MEGABYTES = 200


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    columns = set(re.findall(rb' r=["\']([A-Za-z]+)\d', xml))
    rows = re.findall(rb' r=["\'][A-Za-z]*(\d{1,12})', xml)
    widths = (sum((c % 32) * 26**n for n, c in enumerate(name[:8][::-1])) for name in columns)
    return max(map(int, rows), default=0), max(widths, default=0)


def _ods_extent(table: bytes) -> tuple[int, int]:
    def extent(xml: bytes, tag: bytes, repeats: bytes) -> int:
        # Repeats after the last value are the empty rest of the sheet.
        last = xml.rfind(b"value-type")
        used = xml[: xml.find(b">", last)] if last >= 0 else b""
        counts = re.findall(repeats + rb"-repeated=[\"'](\d{1,12})", used)
        return used.count(tag) + sum(map(int, counts))

    rows = (row for row in table.split(b"</table:table-row>") if b"columns-repeated" in row)
    cells = (row.partition(b"<table:table-row")[2] for row in rows)
    width = max((extent(row, b"<table:table-cell", b"columns") for row in cells), default=1)
    return extent(table, b"<table:table-row", b"rows"), width


def _check_size(data: bytes) -> None:
    """The library lays each sheet out in full, so one far-off cell could take all memory."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_MEGABYTES * 2**20:
            raise ListError(Topic.UNPACKS_TOO_BIG, limit=MAX_UNPACKED_MEGABYTES)
        if not {"content.xml", "xl/workbook.xml"} & set(archive.namelist()):
            raise ListError(Topic.BINARY)
        extents: list[tuple[int, int]] = []
        for member in members:
            # Reading a member proves that it is no larger than it says.
            with archive.open(member) as file:
                xml = file.read(member.file_size)
            if member.filename == "content.xml":
                extents += map(_ods_extent, xml.split(b"</table:table>"))
            elif b"sheetData" in xml:
                check_rows(xml.count(b"</row>"))
                extents.append(_xlsx_extent(xml))
        check_cells(sum(rows * columns for rows, columns in extents))


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def _rows(cells: Sequence[Sequence[object]]) -> Iterator[Row]:
    for line, row in enumerate(cells, 1):
        texts = [cell if type(cell) is str else _text(cell) for cell in row]
        if "".join(texts).strip():
            yield line, texts, ""


def _is_notes(rows: list[Row]) -> bool:
    """A cover or a "Read me": a few sentences, and no table."""
    filled = [[cell for cell in cells if cell.strip()] for _line, cells, _category in rows[:6]]
    return len(filled) <= 5 and all(len(row) == 1 and len(row[0].split()) > 2 for row in filled)


def read(data: bytes) -> Document:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in names}
    except (ListError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in the library's Rust is no Exception.
        raise ListError(Topic.DAMAGED) from error
    used = {printable(name): limited(_rows(cells)) for name, cells in sheets.items() if cells}
    lists = {name: rows for name, rows in used.items() if not _is_notes(rows)} or used
    return Document(
        [
            Sheet([(line, cells, name) for line, cells, _ in rows] if len(lists) > 1 else rows)
            for name, rows in lists.items()
        ],
        assumed=[Notice(Topic.ASSUMED_NOTES, sheet=name) for name in used if name not in lists],
    )
