"""A SQLite file that never stops a game: when it fails, play goes on in memory."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from hangman_tui.notices import (
    Notice,
    Topic,
)

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

# The statements that lead to version 1, 2 and so on. A released step never changes.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE rounds (
            id TEXT PRIMARY KEY, mode TEXT, language TEXT, keys TEXT, secret TEXT,
            level TEXT, lives INTEGER, hints INTEGER, clue_time TEXT, easy_accents INTEGER,
            clue TEXT, english TEXT, category TEXT, pile TEXT, title TEXT, cycle INTEGER,
            source TEXT, series TEXT, seed TEXT, rounds INTEGER,
            player INTEGER, day TEXT, started TEXT, changed TEXT, moves TEXT, dodged TEXT,
            won INTEGER, points INTEGER, misses INTEGER, hinted INTEGER, process INTEGER
        )""",
        "CREATE INDEX by_time ON rounds (changed)",
        "CREATE INDEX by_pile ON rounds (language, pile, cycle)",
        "CREATE INDEX suspended ON rounds (changed) WHERE won IS NULL AND moves != '[]'",
    ),
]
_WAIT_SECONDS = 15


def _is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy."""
    name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
    damage = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
    return not isinstance(error, OSError) and name.startswith(damage)


def _connect(target: Path | str) -> Connection:
    import sqlite3

    return sqlite3.connect(
        target, timeout=_WAIT_SECONDS, isolation_level=None, uri=isinstance(target, str)
    )


def _version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _migrate(connection: Connection) -> None:
    for version in range(_version(connection), len(MIGRATIONS)):
        with transaction(connection):
            for statement in (*MIGRATIONS[version], f"PRAGMA user_version = {version + 1}"):
                connection.execute(statement)


class Database:
    def __init__(self, path: Path, tell: Callable[[Notice], object]) -> None:
        self._path = path
        self._tell = tell
        self._connection: Connection | None = None
        self._inode = 0
        # Why nothing is being saved, if so.
        self.failure: Notice | None = None

    def read(self, work: Callable[[Connection], T], nothing: T) -> T:
        """Reading does not create the file."""
        with suppress(OSError):
            if self._connection or self._path.exists():
                return self.run(work)
        return nothing

    def rows(self, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[Any]:
        return self.read(lambda connection: connection.execute(query, values).fetchall(), [])

    def run(self, work: Callable[[Connection], T]) -> T:
        import sqlite3

        for may_set_aside in (True, False):
            try:
                return work(self._connection or self._open())
            except (sqlite3.Error, OSError, ValueError) as error:
                if not (may_set_aside and _is_damage(error) and self._set_aside()):
                    cause = getattr(error, "strerror", None) or error
                    self._use_memory(Notice(Topic.NOT_SAVING, cause=cause), not _is_damage(error))
                    break
        assert self._connection
        return work(self._connection)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """One copy of the game at a time opens, creates, migrates or moves the file."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(self._path.with_suffix(".lock"))) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _open(self) -> Connection:
        with self._alone():
            connection = self._connection = _connect(self._path)
            self._inode = self._path.stat().st_ino
            try:
                if _version(connection) > len(MIGRATIONS):
                    return self._use_memory(Notice(Topic.NEWER_STORE), with_history=False)
                # A move is then one short write, which survives a kill and waits for no disk.
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = NORMAL")
                # The system caches the file already. This keeps memory flat over a long session.
                connection.execute("PRAGMA cache_size = 64")
                _migrate(connection)
            except Exception:
                self.close()
                raise
        return connection

    def _set_aside(self) -> bool:
        import sqlite3

        if self.failure:
            return False
        try:
            with self._alone():
                self.close()
                # Another copy may have set it aside already, and begun a new one.
                if self._path.exists() and self._path.stat().st_ino == self._inode:
                    aside = f"{self._path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{self._inode}"
                    for suffix in ("-wal", "-shm", ""):
                        with suppress(FileNotFoundError):
                            Path(f"{self._path}{suffix}").rename(aside + suffix)
                    self._tell(Notice(Topic.DAMAGED_STORE, path=aside))
        except (sqlite3.Error, OSError):
            return False
        return True

    def _use_memory(self, failure: Notice, with_history: bool) -> Connection:
        import sqlite3

        self.close()
        memory = _connect(":memory:")
        # In a read-only folder, only an "immutable" file in WAL mode can be opened.
        for options in ("mode=ro", "mode=ro&immutable=1") if with_history else ():
            uri = f"{self._path.absolute().as_uri()}?{options}"
            with suppress(sqlite3.Error), closing(_connect(uri)) as disk:
                if 0 < _version(disk) <= len(MIGRATIONS):
                    disk.backup(memory)
                    break
        _migrate(memory)
        if not self.failure:
            self._tell(failure)
        self.failure, self._connection = failure, memory
        return memory
