"""Rows as a file for a spreadsheet, in which text is never a formula, a link or a number."""

import csv
import io
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from hangman_tui.files import write_whole
from hangman_tui.notices import FileInTheWayError, Topic

Rows = Sequence[Sequence[object]]

# Formats that are not written. A spreadsheet refuses a workbook that is named as one of them.
OTHER_ENDINGS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
_WIDEST_COLUMN = 50
# A spreadsheet would run a cell of a CSV file that starts with one of these signs. An apostrophe
# before it prevents that. Text that has one there already gets another, so that it can be undone.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def _as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def unguarded(cell: str) -> str:
    """A cell of a CSV file, without the apostrophe that keeps it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    # Excel takes a file without the mark to be in the local code page.
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows) -> bytes:
    return _workbook({"": rows})


def _workbook(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header."""
    from rich.cells import cell_len
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                for x, value in enumerate(row):
                    # The library's plain `write` would make "=1" a formula.
                    if isinstance(value, str):
                        sheet.write_string(y, x, value, None if y else bold)
                    else:
                        sheet.write(y, x, value)
            for x, column in enumerate(zip(*rows[:200], strict=True)):
                widest = max(cell_len(str(cell)) for cell in column)
                sheet.set_column(x, x, min(widest + 2, _WIDEST_COLUMN))
            sheet.freeze_panes(1, 0)
    return file.getvalue()


def with_true_ending(path: Path) -> Path:
    """The name under which a sheet is saved. A device or a folder keeps its own."""
    ending = path.suffix.lower()
    if ending in (".csv", ".xlsx") or (os.path.exists(path) and not path.is_file()):  # noqa: PTH110
        return path
    name = path.stem if ending in OTHER_ENDINGS else path.name.rstrip(".")
    return path.with_name(f"{name}.xlsx")


def save_sheets(sheets: Mapping[str, Rows], path: Path, *, replace: bool) -> Path:
    """Write xlsx, or for a .csv name the first sheet as CSV. Gives the file that was written."""
    path = with_true_ending(path)
    if os.path.lexists(path) and not replace:
        raise FileInTheWayError(Topic.FILE_IN_THE_WAY, path=path)
    first = next(iter(sheets.values()))
    write_whole(path, as_csv(first) if path.suffix.lower() == ".csv" else _workbook(sheets))
    return path
