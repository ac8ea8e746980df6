"""`words check` on small Word and Anki files that ask for much memory, under a cap of 1 GB."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent))
from hangman_tui.importing.formats.anki_package import zstd  # type: ignore[attr-defined]
from tests.importing.writers import word_file_with, zipped

CAP = 2**30
MEGABYTE = 2**20
# It reports its own peak, because what the system tells a parent includes the parent's.
CHECK = f"""
import re, resource
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
from hangman_tui.cli import main
main()
print(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1])
"""
CELL = "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>"
WIDE_CELL = '<w:tc><w:tcPr><w:gridSpan w:val="999999999"/></w:tcPr></w:tc>'


def word(number: int) -> str:
    return "".join(chr(ord("a") + int(digit)) for digit in f"{number:06}")


def paragraph(text: str) -> str:
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"


def table(rows: Iterable[str]) -> bytes:
    cells = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    return bytes(word_file_with(f"<w:tbl>{cells}</w:tbl>"))


def package(notes: Iterable[str]) -> bytes:
    database = sqlite3.connect(":memory:")
    database.executescript("""
        CREATE TABLE col AS SELECT '' AS models, '' AS decks;
        CREATE TABLE fields (ntid, ord, name);
        CREATE TABLE decks (id, name);
        CREATE TABLE cards (nid, odid, did, ord);
        CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds);
    """)
    database.executemany("INSERT INTO notes VALUES (NULL, 1, ?)", ([note] for note in notes))
    return bytes(zipped({"collection.anki21b": zstd.compress(database.serialize())}))


FILES: dict[str, Callable[[], bytes]] = {
    "docx, 100,000 rows": lambda: table(CELL.format(word(n)) * 2 for n in range(100_000)),
    "docx, empty runs": lambda: word_file_with(f"<w:p>{'<w:r/>x' * 1_900_000}</w:p>"),
    "docx, empty paragraphs": lambda: word_file_with("<w:p/>" * 1_900_000),
    "docx, 190 MB of text": lambda: word_file_with(paragraph("😀" + "a" * MEGABYTE) * 190),
    "docx, 19 MB of text": lambda: word_file_with(paragraph("😀" + "a\t" * 500_000) * 19),
    "docx, 19 MB of lines": lambda: word_file_with(paragraph("ş\n" * 3 * MEGABYTE) * 3),
    "docx, 19 MB in cells": lambda: table([CELL.format("ş\n" * MEGABYTE) * 2] * 4),
    "docx, merged cells": lambda: table([WIDE_CELL * 2] * 130_000),
    "docx, 1 GB": lambda: zipped({"word/document.xml": bytes(CAP)}),
    "apkg, 500,000 notes": lambda: package(f"{word(n)}\x1fa clue" for n in range(500_000)),
    "apkg, 95 MB of text": lambda: package(f"{word(n)}<b>" * 110_000 for n in range(95)),
    "apkg, fields": lambda: package(["ab\x1f" * 3 * MEGABYTE] * 10),
    "apkg, clozes": lambda: package(["{{c1::abc}}" * 900] * 10_000),
    "apkg, long clozes": lambda: package([("😀" * 40 + "{{c1::abc}}") * 190] * 2_600),
    "apkg, 1 GB": lambda: zipped({"collection.anki21b": zstd.compress(bytes(CAP))}),
}


def main(folder: Path) -> None:
    path = folder / "list"
    for name, write in FILES.items():
        path.write_bytes(write())
        command = sys.executable, "-c", CHECK, "words", "check", str(path)
        home = os.environ | {"HANGMAN_TUI_HOME": str(folder)}
        done = subprocess.run(command, capture_output=True, text=True, env=home)
        *printed, peak = done.stdout.splitlines()
        outcome = (done.stderr or printed[-1]).replace(f"{path}: ", "").partition(": ")[2]
        print(f"{name:24}{int(peak) // 1024:5} MB  {outcome.strip()}")


with TemporaryDirectory() as temporary:
    main(Path(temporary))
