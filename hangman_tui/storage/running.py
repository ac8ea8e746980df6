"""Tells which copies of the game are running, by a locked file for each.

The system frees a lock when its process ends, however that happens. A process's number would not
do: it is used again, and means nothing on another computer that shares the folder.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from hangman_tui.files import sqlite_uri
from hangman_tui.storage.store_file import connect, hold_lock

# A round is stored with the number of the copy that is playing it.
THIS_COPY = int.from_bytes(os.urandom(7))
# A file that is younger than this may be about to be locked.
_SECONDS_TO_LOCK = 60


class RunningCopies:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "running"
        self._lock: sqlite3.Connection | None = None

    def _path(self, copy: int) -> Path:
        return self._folder / f"{copy}.lock"

    def join(self) -> None:
        """Show that this copy is running, until `leave`. A folder that refuses is no error."""
        if self._lock:
            return
        with suppress(OSError, sqlite3.Error):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = connect(self._path(THIS_COPY), wait=0)
            hold_lock(self._lock)
            for path in self._folder.glob("*.lock"):
                is_old = path.stat().st_mtime < time.time() - _SECONDS_TO_LOCK
                if is_old and not _is_locked(path):
                    path.unlink()

    def leave(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                self._path(THIS_COPY).unlink()

    @property
    def any_other(self) -> bool:
        ours = self._path(THIS_COPY)
        return any(_is_locked(path) for path in self._folder.glob("*.lock") if path != ours)

    def is_another(self, copy: object) -> bool:
        """Whether a stored number is that of another copy, which is still running."""
        return isinstance(copy, int) and copy != THIS_COPY and _is_locked(self._path(copy))


def _is_locked(path: Path) -> bool:
    try:
        with closing(connect(f"{sqlite_uri(path)}?mode=ro", wait=0)) as connection:
            connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
