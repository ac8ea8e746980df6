"""Anki's apkg: a zip that holds its notes as an SQLite database. A note counts as a line."""

import json
import re
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from hangman_tui.files import sqlite_uri
from hangman_tui.importing import limits
from hangman_tui.importing.formats.anki_text import deck_names, plain_text, sheets_of
from hangman_tui.importing.headings import gender
from hangman_tui.importing.sheet import Document, Row, Sheet

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# The newest comes first. Beside it, an older one only asks its reader to update Anki.
_ZSTD, *_OLDER = "collection.anki21b", "collection.anki21", "collection.anki2"
_SEPARATOR = "\x1f"
_LINE_END = re.compile(r"(?!^)<(?:br|div)\b[^<>]*>", re.IGNORECASE)


def _unpack(archive: ZipFile, path: Path) -> None:
    name = next(name for name in (_ZSTD, *_OLDER) if name in archive.namelist())
    with archive.open(name) as packed, path.open("wb") as file:
        source = zstd.ZstdFile(packed) if name == _ZSTD else packed
        while chunk := source.read(2**20):
            limits.check_unpacked(file.tell() + len(chunk))
            file.write(chunk)


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{sqlite_uri(path)}?immutable=1", uri=True)
    # Anki's tables name a collation of its own, and cannot be read without one of that name.
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    # A view could run without end, and Anki writes none.
    database.set_authorizer(lambda *asked: sqlite3.SQLITE_DENY if asked[4] else sqlite3.SQLITE_OK)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.MAX_BYTES)
    return database


def _names(database: sqlite3.Connection) -> tuple[dict[int, list[str]], dict[int, str]]:
    """The fields of each type of note, and the decks. An old collection has both as JSON."""
    kinds, decks = database.execute("SELECT models, decks FROM col").fetchone()
    if kinds and kinds != "{}":
        limits.check_cells(sum(map((kinds + decks).count, ",[{")))
        fields = {
            int(n): [x["name"] for x in kind["flds"]] for n, kind in json.loads(kinds).items()
        }
        return fields, {int(n): deck["name"] for n, deck in json.loads(decks).items()}
    fields = defaultdict(list)
    for kind, name in limits.limited(
        database.execute("SELECT ntid, name FROM fields ORDER BY ord")
    ):
        fields[kind].append(name)
    return fields, dict(limits.limited(database.execute("SELECT id, name FROM decks")))


def _fields(note: str) -> list[str]:
    """What stands under a word on the front, such as a sentence, becomes one more field."""
    front, *others = note.split(_SEPARATOR)
    word, *under = _LINE_END.split(front, 1)
    is_word = under and 0 < len(plain_text(word).split()) <= 3 and not gender(word)
    return [word, *others, *under] if is_word and "{{" not in front else [front, *others]


def _notes(database: sqlite3.Connection, decks: dict[int, str]) -> dict[int, list[Row]]:
    """The notes, by their type. If they are in several decks, each deck is a category."""
    # A card in a filtered deck remembers its own as odid.
    cards = "SELECT nid, COALESCE(NULLIF(odid, 0), did), MIN(ord) FROM cards GROUP BY nid"
    deck_of = {note: deck for note, deck, _first in limits.limited(database.execute(cards))}
    used = {n: decks.get(n, "") for n in set(deck_of.values())}
    short = deck_names(set(used.values()))
    names = {n: short[name] for n, name in used.items() if len(used) > 1}
    notes, text, cells = defaultdict[int, list[Row]](list), 0, 0
    stored = database.execute("SELECT id, mid, flds FROM notes ORDER BY id")
    for line, (note, kind, fields) in enumerate(stored, 1):
        limits.check_count(line)
        limits.check_text(text := text + sys.getsizeof(fields))
        limits.check_cells(cells := cells + fields.count(_SEPARATOR) + 1)
        notes[kind].append((line, _fields(fields), names.get(deck_of.get(note, 0), "")))
    return notes


def read(archive: ZipFile) -> Document:
    with TemporaryDirectory() as folder:
        _unpack(archive, path := Path(folder, "collection"))
        with closing(_connect(path)) as database:
            fields, decks = _names(database)
            notes = _notes(database, decks)
    sheets = (Sheet(rows, fields.get(kind, ())) for kind, rows in notes.items())
    return Document(list(sheets_of(sheets)))
