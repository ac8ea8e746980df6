"""Writes (word, clue) pairs in each format, with other libraries than those that read them."""

import csv
import io
import json
from xml.sax.saxutils import escape

import openpyxl
from odf import opendocument, table, text

HEADER = ("Word", "Clue")


def delimited(pairs, separator=",", quoting=csv.QUOTE_MINIMAL):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows([HEADER, *pairs])
    return file.getvalue()


def kvtml(pairs):
    entry = (
        '<entry><translation id="0"><text>{}</text><comment>{}</comment></translation></entry>\n'
    )
    entries = "".join(entry.format(*map(escape, pair)) for pair in pairs)
    return f'<kvtml version="2.0"><entries>\n{entries}</entries></kvtml>'


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(pairs):
    book = openpyxl.Workbook()
    for row in (HEADER, *pairs):
        book.active.append(row)
    return saved(book)


def ods(pairs, empty_rows=1):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet1")
    for cells in (HEADER, *pairs):
        row = table.TableRow()
        for value in cells:
            cell = table.TableCell(valuetype="string")
            cell.addElement(text.P(text=value))
            row.addElement(cell)
        row.addElement(table.TableCell(numbercolumnsrepeated=16382))
        sheet.addElement(row)
        if cells is HEADER:
            gap = table.TableRow(numberrowsrepeated=empty_rows)
            gap.addElement(table.TableCell())
            sheet.addElement(gap)
    book.spreadsheet.addElement(sheet)
    return saved(book)


TEXTS = {
    "comma.csv": delimited,
    "semicolon.csv": lambda pairs: delimited(pairs, ";"),
    "quoted.csv": lambda pairs: delimited(pairs, ",", csv.QUOTE_ALL),
    "excel.csv": lambda pairs: "sep=;\r\n" + delimited(pairs, ";"),
    "tabs.tsv": lambda pairs: delimited(pairs, "\t"),
    "dashes.txt": lambda pairs: "".join(f"{word} - {clue}\n" for word, clue in pairs),
    "anki.txt": lambda pairs: "#separator:tab\n#html:false\n" + delimited(pairs, "\t")[11:],
    "records.json": lambda pairs: json.dumps(
        [dict(zip(HEADER, pair, strict=True)) for pair in pairs], ensure_ascii=False
    ),
    "pairs.json": lambda pairs: json.dumps(dict(pairs), ensure_ascii=False),
    "words.kvtml": kvtml,
}
WORKBOOKS = {"book.xlsx": xlsx, "book.ods": ods}
