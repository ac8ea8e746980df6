"""Rows as a file for a spreadsheet, in which text is never a formula, a link or a number."""

import csv
import io
from collections.abc import Sequence

Rows = Sequence[Sequence[object]]

_WIDEST_COLUMN = 50


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell of a CSV file that starts with one of these."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    # Excel takes a file without the mark to be in the local code page.
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows) -> bytes:
    """The first row is the header."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                # The library's plain `write` would make "=1" a formula.
                if isinstance(value, str):
                    sheet.write_string(y, x, value, None if y else bold)
                else:
                    sheet.write(y, x, value)
        for x, column in enumerate(zip(*rows[:200], strict=True)):
            sheet.set_column(x, x, min(max(len(str(cell)) for cell in column) + 2, _WIDEST_COLUMN))
        sheet.freeze_panes(1, 0)
    return file.getvalue()
