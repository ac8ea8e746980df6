"""A SQLite file that never stops a game. While it fails, play goes on in memory."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from hangman_tui.notices import Notice, StorageError, Topic
from hangman_tui.storage.store_file import (
    WAIT_SECONDS,
    DamagedFileError,
    StoreFile,
    connect,
    migrate,
    transaction,
)

T = TypeVar("T")

# The first release with INSERT … ON CONFLICT.
_OLDEST_SQLITE = (3, 24)
_ERRORS = (sqlite3.Error, OSError, UnicodeError, DamagedFileError, StorageError)


def _is_too_old(error: Exception | None = None) -> bool:
    not_understood = _name(error) == "SQLITE_ERROR" and "syntax error" in str(error)
    return not_understood or sqlite3.sqlite_version_info < _OLDEST_SQLITE


def _name(error: Exception | None) -> str:
    return getattr(error, "sqlite_errorname", "")


def _is_damage(error: Exception) -> bool:
    """Whether the file is damaged, as against a full or busy disk or an old library."""
    # SQLITE_ERROR is a missing table or column. A UnicodeError is a garbled name of one.
    named = _name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
    return (named or isinstance(error, UnicodeError | DamagedFileError)) and not _is_too_old(error)


class Database:
    def __init__(self, path: Path, tell: Callable[[Notice], object]) -> None:
        self._file = StoreFile(path)
        self._tell = tell
        self._connection: Connection | None = None
        # Why nothing is being saved, if so.
        self.failure: Notice | None = None
        # Why the rounds that were stored are not at hand, if so.
        self.loss: Notice | None = None

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    def read(self, work: Callable[[Connection], T], nothing: T) -> T:
        """Like `run`, but it does not create the file."""
        return self.run(work, nothing) if self._connection or self._file.may_exist() else nothing

    def run(self, work: Callable[[Connection], T], nothing: T) -> T:
        """The work's result from the file, or else from memory. `nothing` if both fail."""
        for first_try in (True, False):
            try:
                self._connection = self._connection or self._open(WAIT_SECONDS)
                return work(self._connection)
            except _ERRORS as error:
                if self.failure:
                    return nothing
                if not (first_try and _is_damage(error) and self._set_aside()):
                    self._use_memory(error)
                    break
        with suppress(*_ERRORS):
            assert self._connection
            return work(self._connection)
        return nothing

    def fail_unless_saving(self) -> None:
        """Raise if the file cannot be written. Unlike a game, a command cannot go on in memory."""
        if self.failure:
            raise StorageError.of(self.failure)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _open(self, wait: float) -> Connection:
        if _is_too_old():
            raise StorageError(Topic.OLD_SQLITE)
        return self._file.open(wait)

    def _set_aside(self) -> bool:
        self.close()
        try:
            aside = self._file.set_aside()
        except OSError:
            return False
        self.loss = Notice(Topic.DAMAGED_STORE, path=aside or f"{self._file.path}.damaged-…")
        if aside:
            self._tell(self.loss)
        return True

    def _use_memory(self, error: Exception) -> None:
        self.close()
        if _is_too_old(error):
            needed = ".".join(map(str, _OLDEST_SQLITE))
            self.failure = Notice(Topic.OLD_SQLITE, found=sqlite3.sqlite_version, needed=needed)
        elif isinstance(error, StorageError):
            self.failure = error.notice
        else:
            path = getattr(error, "filename", None) or self._file.at_fault()
            cause = getattr(error, "strerror", None) or error
            self.failure = Notice(Topic.NOT_SAVING, path=path, cause=cause)
        self._connection = connect(":memory:")
        if _is_too_old(error) or _is_damage(error) or not self._file.copy_into(self._connection):
            self.loss = self.loss or self.failure
        with suppress(*_ERRORS):
            migrate(self._connection)
        self._tell(self.failure)

    def return_to_the_file(self, catch_up: Callable[[Connection], object]) -> None:
        """Leave memory if `catch_up` can now write to the file. It does not wait for a lock."""
        with suppress(*_ERRORS), ExitStack() as on_failure:
            disk = on_failure.enter_context(closing(self._open(wait=0)))
            with transaction(disk):
                catch_up(disk)
            disk.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000:.0f}")
            on_failure.pop_all()
            self.close()
            self._connection, self.failure = disk, None
            self._tell(Notice(Topic.SAVING_AGAIN))
