"""Where the game's files and the player's live, and how they are read and written."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypedDict, TypeVar

from hangman_tui.notices import StorageError, Topic

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
# An installed wheel holds words/ and screens.tcss. A checkout has them at its root.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

WORDS = _ROOT / "words"
STYLES = _ROOT / "screens.tcss"
CATALOGUES = _PACKAGE / "text" / "catalogues"


def folders() -> tuple[Path, Path]:
    """The player's folder for data, and the one for settings."""
    if chosen := os.environ.get("HANGMAN_TUI_HOME"):
        return Path(chosen).expanduser(), Path(chosen).expanduser()
    from platformdirs import PlatformDirs

    platform = PlatformDirs("hangman-tui", appauthor=False)
    return platform.user_data_path, platform.user_config_path


def read_json(path: Path, shape: type[T]) -> T:
    """Read a stored file. Raises a ValueError unless it is JSON of that shape, or an OSError."""
    # Most launches read no such file.
    import msgspec

    data = path.read_bytes()
    encoding = json.detect_encoding(data)
    try:
        # Making text of a long list first would take several times the memory.
        text = data if encoding == "utf-8" else data.decode(encoding)
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(path) from error


class _Versioned(TypedDict):
    format: int


def read_format(path: Path) -> int:
    """The version of a stored JSON file, whatever the rest of it holds. Raises like `read_json`."""
    return read_json(path, _Versioned)["format"]


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which then replaces the one at that path in one step, or not at all."""
    try:
        # A device or a pipe is written to, never replaced.
        is_special = path.exists() and not path.is_file()
        with path.open("wb") if is_special else _draft_of(path.resolve()) as file:
            yield file
    except OSError as error:
        raise unwritable(path, error) from error


def unreadable(path: Path, error: OSError) -> StorageError:
    failure = StorageError(Topic.UNREADABLE, cause=error.strerror or error)
    failure.notice.subject = str(path)
    return failure


def unwritable(path: Path, error: OSError) -> StorageError:
    """The error to raise for a file or a folder that could not be written or deleted."""
    if may_be_in_use(error) and os.access(path, os.W_OK):
        return StorageError(Topic.IN_USE, path=path)
    return StorageError(Topic.UNWRITABLE, path=path, cause=error.strerror)


def may_be_in_use(error: Exception) -> bool:
    """Whether another program may have the file open. Windows only says that access is denied."""
    return sys.platform == "win32" and isinstance(error, PermissionError)


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sqlite_uri(path: Path) -> str:
    """The URI by which SQLite opens a file. It refuses file://server/share, but not this form."""
    return re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())


def typed_path(text: str) -> Path:
    """Read a path that was typed, pasted or dropped, and so may be quoted or escaped."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace("'\\''", "'")
    elif os.sep == "/" and not os.path.exists(text):  # noqa: PTH110 - never raises
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 - never raises
