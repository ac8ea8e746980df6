"""What a backup holds: its manifest, and the kinds of file that a player has."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from hangman_tui.classroom.records import class_file
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.files import read_format
from hangman_tui.library import drafts, own
from hangman_tui.notices import GameError, Topic
from hangman_tui.profiles import LONGEST_NAME
from hangman_tui.settings import load_settings
from hangman_tui.storage.snapshot import check_store
from hangman_tui.storage.store_file import DamagedFileError

FORMAT = 1
MANIFEST = "backup.json"
SETTINGS = "settings.toml"
# It names the folder that a killed backup or restore leaves among the temporary files.
SCRATCH_PREFIX = "hangman-tui-"

# Gets the share of a long job that is done, from 0 to 1.
Report = Callable[[float], None]

_SLUG = r"[^\W_][\w-]{0,60}"
_FILE_NAMES = (
    re.escape(SETTINGS),
    rf"(classes/{_SLUG}/[0-9a-z]+/)?rounds\.sqlite",
    rf"lists/list-{_SLUG}\.json",
    rf"drafts/draft-{_SLUG}\.json",
    rf"classes/{_SLUG}/class\.json",
)
# Only these names are ever unpacked, and none of them can leave its folder.
FILE_NAME = rf"\A({'|'.join(_FILE_NAMES)})\Z"


class BackedUp(Struct):
    """A player. Their files are in the zip under `players/NUMBER/`, where the first has 1."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")]
    # Empty for a first player who was never given one.
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    files: list[Annotated[str, Meta(pattern=FILE_NAME)]]
    # The files that could not be read. The zip has their bytes, for someone who would mend them.
    unread: list[str]


class Manifest(Struct):
    format: Annotated[int, Meta(ge=1)]
    players: Annotated[list[BackedUp], Meta(min_length=1)]


class NewerFileError(Exception):
    """A file is in a format that only a later release knows."""


def folder_of(number: int) -> str:
    return f"players/{number}"


def _check_settings(path: Path) -> None:
    topics = {notice.topic for notice in load_settings(path)[1]}
    if Topic.NEWER_SETTINGS in topics:
        raise NewerFileError
    if Topic.BAD_SETTINGS in topics:
        raise DamagedFileError


def _check_draft(path: Path) -> None:
    if not drafts.read_draft(path):
        raise DamagedFileError


_JSON_FILES: dict[str, tuple[int, Callable[[Path], object]]] = {
    "list": (own.FORMAT, own.check_list),
    "draft": (drafts.FORMAT, _check_draft),
    "class": (class_file.FORMAT, lambda path: SavedClass.load(path.parent)),
}


def check(path: Path) -> None:
    """Read a copy of a player's file in full. Raises a DamagedFileError or a NewerFileError."""
    try:
        if path.suffix == ".sqlite":
            check_store(path)
        elif path.name == SETTINGS:
            _check_settings(path)
        else:
            latest, read = _JSON_FILES[path.stem.partition("-")[0]]
            if read_format(path) > latest:
                raise NewerFileError
            read(path)
    except GameError as error:
        is_newer = error.notice.topic is Topic.NEWER_STORE
        raise NewerFileError if is_newer else DamagedFileError from error
    except ValueError as error:
        raise DamagedFileError from error
