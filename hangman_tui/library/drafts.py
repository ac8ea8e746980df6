"""What was typed in the list editor and not saved, in a JSON file for each list."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from hangman_tui.files import read_json, write_whole
from hangman_tui.library.cleaning import printable, printable_lines, slug
from hangman_tui.library.languages import language_codes

FORMAT = 2


class Draft(NamedTuple):
    # The id of the list that is being edited. That of a new list belongs to no list.
    list_id: str
    name: str = ""
    # Empty if the words are to settle it.
    language: str = ""
    text: str = ""
    meanings: str = ""
    # A fingerprint of the list as it was when the editing began.
    based_on: str = ""


def new_draft_id() -> str:
    """The id of a draft that belongs to no list."""
    return f"new-{os.urandom(6).hex()}"


class Drafts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, list_id: str) -> Path:
        return self._folder / f"draft-{slug(list_id)}.json"

    def all(self) -> list[Draft]:
        return list(filter(None, map(read_draft, sorted(self._folder.glob("draft-*.json")))))

    def of(self, list_id: str) -> Draft | None:
        return read_draft(self._path(list_id))

    def keep(self, draft: Draft) -> None:
        text = json.dumps({"format": FORMAT, **draft._asdict()}, ensure_ascii=False)
        write_whole(self._path(draft.list_id), f"{text}\n".encode())

    def discard(self, list_id: str) -> None:
        with suppress(OSError):
            self._path(list_id).unlink()


class _File(TypedDict):
    """The shape of a draft's file. Format 1 lacks the last two fields."""

    format: int
    list_id: str
    name: str
    language: str
    text: str
    meanings: NotRequired[str]
    based_on: NotRequired[str]


def _known(code: str) -> str:
    return code if code in language_codes() else ""


def read_draft(path: Path) -> Draft | None:
    """Read a draft. None if there is none, or it is damaged or from a newer release."""
    with suppress(OSError, ValueError):
        stored = read_json(path, _File)
        if 0 < stored["format"] <= FORMAT:
            return Draft(
                printable(stored["list_id"]),
                printable(stored["name"]),
                _known(stored["language"]),
                printable_lines(stored["text"]),
                _known(stored.get("meanings", "")),
                printable(stored.get("based_on", "")),
            )
    return None
