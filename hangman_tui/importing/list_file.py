"""A list's file: its bytes, which can be read in any way, whole or only the start."""

import io
import json
import re
import sys
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from hangman_tui.files import may_be_in_use
from hangman_tui.importing.formats import read_document
from hangman_tui.importing.formats.exported import as_exported
from hangman_tui.importing.limits import MAX_BYTES, MAX_MEGABYTES, check_unpacked
from hangman_tui.importing.reading import Reading, understand
from hangman_tui.importing.sheet import Choices, Ledger
from hangman_tui.library.cleaning import list_name
from hangman_tui.notices import ListError, Topic

STANDARD_INPUT = Path("-")
_SAMPLE_ROWS = 300
# The members of a package or a document that are read. The others are its sounds and pictures.
_TEXT_MEMBER = re.compile(r"collection\.anki\w+|mimetype|.*\.(xml|rels)")


def name_of(path: Path) -> str:
    """What the list in a file is called, unless the player names it."""
    return list_name("" if path == STANDARD_INPUT else path.stem) or "list"


class ListFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _data(self) -> bytes:
        try:
            if self.path == STANDARD_INPUT:
                data = sys.stdin.buffer.read(MAX_BYTES + 1)
            elif self.path.is_dir():
                raise ListError(Topic.FOLDER)
            else:
                with self.path.open("rb") as file:
                    data = file.read(MAX_BYTES + 1)
                    if len(data) > MAX_BYTES and data.startswith(b"PK") and file.seekable():
                        data = _without_media(file) or data
        except (OSError, ValueError) as error:
            if may_be_in_use(error):
                raise ListError(Topic.IN_USE, path=self.path.name) from error
            raise ListError(Topic.UNREADABLE, cause=getattr(error, "strerror", error)) from error
        if len(data) > MAX_BYTES:
            raise ListError(Topic.TOO_BIG, limit=MAX_MEGABYTES)
        return data

    def read(self, choices: Choices) -> Reading:
        """One reading, which may have a `fault`. Raises a ListError if there is none at all."""
        return self._read(self._data, choices)

    def sample(self, choices: Choices, whole: Reading) -> Reading:
        """Read only the start of a long file in another way. `whole` is any reading of it."""
        document = whole.document
        if sum(len(sheet.rows) for sheet in document.sheets) <= _SAMPLE_ROWS:
            return self.read(choices)
        if document.encoding:
            lines = io.TextIOWrapper(io.BytesIO(self._data), document.encoding, newline="")
            start = "".join(islice(lines, _SAMPLE_ROWS)).encode(document.encoding)
            # JSON and XML cannot be cut short, so their rows are cut below, as a workbook's are.
            with suppress(ListError):
                return self._read(start, choices)
        sheets = [sheet._replace(rows=sheet.rows[:_SAMPLE_ROWS]) for sheet in document.sheets[:9]]
        return understand(document._replace(sheets=sheets), whole.deck.name, choices, Ledger())

    def _read(self, data: bytes, choices: Choices) -> Reading:
        ledger, path = Ledger(), self.path
        document = read_document(data, path.suffix.lower(), choices, ledger)
        document = as_exported(document, choices, ledger) or document
        reading = understand(document, name_of(path), choices, ledger)
        source = "" if path == STANDARD_INPUT else json.dumps([str(path.absolute()), *choices])
        made = choices._replace(language=None).made()
        return reading._replace(deck=reading.deck._replace(source=source, choices=made))


def _without_media(file: BinaryIO) -> bytes | None:
    """The zip with only the members that are read. None if it is no zip, or still too large."""
    from zipfile import ZipFile

    try:
        with ZipFile(file) as whole, ZipFile(copy := io.BytesIO(), "w") as lean:
            members = [x for x in whole.infolist() if _TEXT_MEMBER.fullmatch(x.filename)]
            if not 0 < sum(member.compress_size for member in members) <= MAX_BYTES:
                return None
            check_unpacked(sum(member.file_size for member in members))
            for member in members:
                lean.writestr(member, whole.read(member))
    except ListError:
        raise
    except Exception as error:  # Each method of compression has errors of its own.
        raise ListError(Topic.DAMAGED) from error
    return copy.getvalue()
