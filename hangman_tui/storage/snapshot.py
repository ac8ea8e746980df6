"""Copies a store while it is in use, and looks into a copy that comes from elsewhere."""

import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from hangman_tui.files import sqlite_uri
from hangman_tui.storage.store import FILE_NAME
from hangman_tui.storage.store_file import DamagedFileError, StoreFile, connect, is_whole, migrate

# A backup can wait for a game's write far longer than a key can.
_WAIT_SECONDS = 30
_COLUMNS = """SELECT tables.name, columns.name FROM sqlite_master AS tables,
    pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""


def copy_store(path: Path, copy: Path) -> None:
    """Copy it as it is at one moment. Raises a DamagedFileError if it is no database."""
    try:
        with closing(connect(path, _WAIT_SECONDS)) as source, closing(connect(copy)) as target:
            # The read lock holds every writer off until the copy is whole.
            source.execute("BEGIN")
            source.execute("PRAGMA user_version")
            target.execute("PRAGMA synchronous = OFF")
            source.backup(target)
    except sqlite3.OperationalError as error:
        raise OSError(None, str(error), str(path)) from error
    except sqlite3.DatabaseError as error:
        raise DamagedFileError from error


def _columns(connection: Connection) -> set[tuple[str, str]]:
    return set(connection.execute(_COLUMNS))


@cache
def _our_columns() -> set[tuple[str, str]]:
    with closing(connect(":memory:")) as empty:
        migrate(empty)
        return _columns(empty)


def check_store(path: Path) -> None:
    """Migrate a copy. Raises a DamagedFileError, or a StorageError if it is too new."""
    try:
        with closing(StoreFile(path).open(wait=0)) as connection:
            if not (is_whole(connection) and _our_columns() <= _columns(connection)):
                raise DamagedFileError
    except (sqlite3.Error, UnicodeError) as error:
        raise DamagedFileError from error


def _ids(folder: Path, clauses: str, *values: object) -> list[object]:
    """Read a store without making or changing it. One that cannot be read has no rounds."""
    uri = f"{sqlite_uri(folder / FILE_NAME)}?mode=ro"
    with suppress(sqlite3.Error, UnicodeError), closing(connect(uri)) as connection:
        return [row[0] for row in connection.execute(f"SELECT id FROM rounds {clauses}", values)]
    return []


def has_a_move(folder: Path) -> bool:
    return bool(_ids(folder, "WHERE moves != '[]' LIMIT 1"))


def share_a_round(folder: Path, other: Path) -> bool:
    """Whether two histories have a common past. A daily puzzle has one id for everyone."""
    ids = _ids(folder, "WHERE day = '' ORDER BY rowid LIMIT 100")
    return bool(_ids(other, f"WHERE id IN ({', '.join('?' * len(ids))}) LIMIT 1", *ids))
