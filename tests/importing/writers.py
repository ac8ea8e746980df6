"""Writes lists in each format. Except for Word, other libraries read them."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import docx
import openpyxl
from odf import opendocument, table, text

HEADER = ("Word", "Clue")


def described(reading):
    """As `text=clue@category`, leaving out what is empty."""
    return ", ".join(
        e.text + (e.clue and f"={e.clue}") + (e.category and f"@{e.category}")
        for e in reading.deck.entries
    )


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


def xlsx(pairs, header=(HEADER,)):
    book = openpyxl.Workbook()
    for row in (*header, *pairs):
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


def word_file(*blocks):
    """A text is a paragraph, a pair a paragraph with its style, and a list of rows a table.

    In a paragraph, what stands between two * is bold.
    """
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            grid = document.add_table(len(block), max(map(len, block)))
            for row, values in zip(grid.rows, block, strict=True):
                if len(values) < len(row.cells):
                    row.cells[len(values) - 1].merge(row.cells[-1])
                for cell, value in zip(row.cells, values, strict=False):
                    cell.text = value
        else:
            content, style = block if isinstance(block, tuple) else (block, None)
            paragraph = document.add_paragraph(style=style)
            for number, part in enumerate(content.split("*")):
                paragraph.add_run(part).bold = number % 2 == 1
    return saved(document)


def anki_package(folder, notes, *, legacy=False):
    """Each note is its deck, its type and its fields. A tuple of field names is a new type."""
    from anki.collection import Collection, ExportAnkiPackageOptions

    collection = Collection(str(folder / "collection.anki2"))
    kinds = collection.models
    for deck, kind, fields in notes:
        name = kind if isinstance(kind, str) else " ".join(kind)
        if not kinds.by_name(name):
            new = kinds.new(name)
            for field in kind:
                kinds.add_field(new, kinds.new_field(field))
            kinds.add_template(new, kinds.new_template("Card") | {"qfmt": f"{{{{{kind[0]}}}}}"})
            kinds.add(new)
        note = collection.new_note(kinds.by_name(name))
        note.fields[: len(fields)] = fields
        collection.add_note(note, collection.decks.id(deck))
    options = ExportAnkiPackageOptions(legacy=legacy)
    collection.export_anki_package(out_path=str(folder / "deck.apkg"), options=options, limit=None)
    collection.close()
    return (folder / "deck.apkg").read_bytes()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def word_file_with(body):
    """For what Word writes and python-docx does not."""
    archive = zipfile.ZipFile(io.BytesIO(word_file()))
    members = {name: archive.read(name) for name in archive.namelist()}
    xml = members["word/document.xml"].replace(b"<w:body>", b"<w:body>" + body.encode())
    return zipped(members | {"word/document.xml": xml})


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
