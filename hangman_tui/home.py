"""Where a player's files live, and how they are written."""

import os
from pathlib import Path

from hangman_tui.notices import StorageError, Topic


def folders() -> tuple[Path, Path]:
    """For data, and for settings."""
    if chosen := os.environ.get("HANGMAN_TUI_HOME"):
        return Path(chosen).expanduser(), Path(chosen).expanduser()
    from platformdirs import PlatformDirs

    platform = PlatformDirs("hangman-tui", appauthor=False)
    return platform.user_data_path, platform.user_config_path


def write_whole(path: Path, data: bytes) -> None:
    """The file is replaced in one step, or not at all."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe is written to, never replaced.
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise StorageError(Topic.UNWRITABLE, path=path, cause=error.strerror) from error


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
