"""Keeps rounds. Each is written when it is dealt, and again at every move."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from hangman_tui.engine.state import Move
from hangman_tui.progress.database import Database, transaction
from hangman_tui.progress.round import Round, stored_moves

if TYPE_CHECKING:
    from sqlite3 import Connection

_COLUMNS = ", ".join(Round._fields)
_INSERT = f"INSERT INTO rounds ({_COLUMNS}, process) VALUES ({'?, ' * len(Round._fields)}?)"
_PLAYED = (
    "secret",
    "changed",
    "moves",
    "dodged",
    "won",
    "points",
    "misses",
    "hinted",
)
_UPDATE = ", ".join(f"{column} = excluded.{column}" for column in (*_PLAYED, "process"))
_UPSERT = f"{_INSERT} ON CONFLICT (id) DO UPDATE SET {_UPDATE}"


def _row(played: Round, process: int) -> tuple[object, ...]:
    moves, dodged = json.dumps(played.moves), json.dumps(played.dodged)
    return (*(played._asdict() | {"moves": moves, "dodged": dodged}).values(), process)


def _round(row: tuple[Any, ...]) -> Round:
    raw: Any = Round(*row)
    played: Round = raw._replace(
        easy_accents=bool(raw.easy_accents),
        moves=stored_moves(json.loads(raw.moves)),
        dodged=tuple(json.loads(raw.dodged)),
        won=None if raw.won is None else bool(raw.won),
    )
    return played


def select(connection: Connection, clauses: str, *values: object) -> list[Round]:
    return list(map(_round, connection.execute(f"SELECT {_COLUMNS} FROM rounds {clauses}", values)))


def _runs_elsewhere(process: int) -> bool:
    # On Windows, os.kill would end the process.
    if sys.platform == "win32" or process in (0, os.getpid()):
        return False
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def _select(self, clauses: str, *values: object) -> list[Round]:
        return self.database.read(lambda connection: select(connection, clauses, *values), [])

    def save(self, played: Round, after: tuple[Move, ...] | None) -> Round:
        """Write a round whose stored moves should be `after`, or which should be new.

        If another copy of the game got there first, nothing is written and its round is returned.
        """
        known = None if after is None else json.dumps(after)

        def write(connection: Connection) -> Round:
            values = (*_row(played, os.getpid()), known)
            if connection.execute(f"{_UPSERT} WHERE moves = ?", values).rowcount:
                return played
            return next(iter(select(connection, "WHERE id = ?", played.id)), played)

        return self.database.run(write)

    def suspended(self) -> list[Round]:
        """The latest first, but one that another copy is playing last."""
        begun = self._select("WHERE won IS NULL AND moves != '[]' ORDER BY changed DESC LIMIT 20")
        untouched = [played for played in self.latest() if not played.over]
        return sorted(begun, key=self.is_live) or untouched

    def is_live(self, played: Round) -> bool:
        rows = self.database.rows("SELECT process FROM rounds WHERE id = ?", [played.id])
        return any(_runs_elsewhere(process) for (process,) in rows)

    def latest(self, count: int = 1) -> list[Round]:
        return self._select("ORDER BY changed DESC LIMIT ?", count)

    def finished_in(self, series: str) -> list[Round]:
        return self._select("WHERE series = ? AND won IS NOT NULL ORDER BY changed", series)

    def dealt(self, language: str, pile: str) -> tuple[int, set[str]]:
        """Which time through a pile this is, and the secrets that it has used."""
        query = """SELECT cycle, secret FROM rounds WHERE language = :language AND pile = :pile
            AND cycle = (SELECT max(cycle, 1) FROM rounds WHERE language = :language
                AND pile = :pile ORDER BY cycle DESC LIMIT 1)"""
        rows = self.database.rows(query, {"language": language, "pile": pile})
        return rows[0][0] if rows else 1, {secret for _cycle, secret in rows}

    def to_practise(self) -> list[Round]:
        """The last round of each word that was lost or won with a hint, the oldest first."""
        # With max(), SQLite takes the other columns from the row that has the maximum.
        return self._select(
            """WHERE rowid IN (SELECT row FROM (
                SELECT rowid AS row, max(changed), won, hinted FROM rounds
                WHERE won IS NOT NULL AND player = 0 GROUP BY language, secret
            ) WHERE NOT won OR hinted) ORDER BY changed"""
        )

    def everything(self) -> list[Round]:
        return self._select("ORDER BY changed")

    def merge(self, rounds: Iterable[Round]) -> int:
        """Add what is new, and what was played further. Returns how many rounds that is."""
        rows = [_row(played, 0) for played in rounds]
        further = "won IS NULL AND (excluded.won IS NOT NULL OR excluded.changed > changed)"

        def write(connection: Connection) -> int:
            with transaction(connection):
                return connection.executemany(f"{_UPSERT} WHERE {further}", rows).rowcount

        return self.database.run(write)

    def reset(self) -> None:
        self.database.run(lambda connection: connection.execute("DELETE FROM rounds"))
