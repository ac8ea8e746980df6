"""Excel's xlsx and xls, and LibreOffice's ods. With several sheets, each is a category."""

import io
from collections.abc import Iterable, Iterator, Sequence
from zipfile import ZipFile

from hangman_tui.importing.formats.workbook_size import check_size
from hangman_tui.importing.limits import check_cells, limited
from hangman_tui.importing.sheet import Document, Ledger, Row, Sheet
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import ListError, Topic

# The rows of each sheet by its name, or None for a hidden sheet.
Book = dict[str, Iterable[Sequence[object]] | None]


def read(data: bytes, archive: ZipFile, ledger: Ledger) -> Document:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    check_size(archive)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cells: Book = dict.fromkeys(book.sheet_names)
    for each in book.sheets_metadata:
        if each.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
            cells[each.name] = sheet.to_python(skip_empty_area=False)
    return _document(cells, ledger)


def read_old(data: bytes, ledger: Ledger) -> Document:
    """Calamine reads xls too, but nothing tells beforehand how much memory it will take."""
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        # Word's old files come in the same container.
        if "WordDocument".encode("utf-16-le") in data:
            raise ListError(Topic.OTHER_DOCUMENT, suffix=".doc") from error
        raise ListError(Topic.BINARY) from error
    check_cells(sum(sheet.row_len(y) for sheet in book for y in range(sheet.nrows)))
    cells: Book = {
        s.name: None if s.visibility else map(s.row_values, range(s.nrows)) for s in book
    }
    return _document(cells, ledger)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def _rows(cells: Iterable[Sequence[object]]) -> Iterator[Row]:
    for line, row in enumerate(cells, 1):
        texts = [cell if type(cell) is str else _text(cell) for cell in row]
        if any(map(str.strip, texts)):
            yield line, texts, ""


def _is_notes(rows: list[Row]) -> bool:
    """Whether a sheet is a cover or a "Read me": a few sentences, and no table."""
    filled = [[cell for cell in cells if cell.strip()] for _line, cells, _category in rows[:6]]
    return len(filled) <= 5 and all(len(row) == 1 and len(row[0].split()) > 2 for row in filled)


def _document(book: Book, ledger: Ledger) -> Document:
    sheets = [Sheet(limited(_rows(book[x] or ())), name=printable(x[:200])) for x in book]
    lists = [sheet for sheet in sheets if not _is_notes(sheet.rows)] or sheets
    for sheet, cells in zip(sheets, book.values(), strict=True):
        if cells is None:
            ledger.assume(Topic.HIDDEN_SHEET, sheet=sheet.name)
        elif sheet.rows and not any(sheet is each for each in lists):
            ledger.assume(Topic.ASSUMED_NOTES, sheet=sheet.name)
    return Document(lists)
