"""A player's figures, all derived from the stored rounds. Duels stay out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from hangman_tui.progress.dailies import daily_results, daily_status
from hangman_tui.progress.round import Round
from hangman_tui.progress.store import Store, select

if TYPE_CHECKING:
    from sqlite3 import Connection

_OWN = "WHERE won IS NOT NULL AND player = 0"
_LISTED = 8
# Rounds with more misses are counted with these.
MOST_MISSES = 8


class Result(NamedTuple):
    language: str
    pile: str
    title: str
    played: int
    won: int


class Stats(NamedTuple):
    played: int = 0
    won: int = 0
    lost: int = 0
    streak: int = 0
    best_streak: int = 0
    daily_streak: int = 0
    points: int = 0
    # How many rounds had no miss, one miss, and so on.
    misses: Sequence[int] = ()
    results: Sequence[Result] = ()
    recent: Sequence[Round] = ()
    # Each word with the number of times that it was lost.
    missed_most: Sequence[tuple[str, int]] = ()
    # Each day whose puzzle was finished, and whether it was won.
    dailies: Mapping[str, bool] = {}


def _derive(connection: Connection) -> Stats:
    rounds = connection.execute(f"SELECT won, misses, points FROM rounds {_OWN} ORDER BY changed")
    played = won = streak = best = total = 0
    misses = [0] * (MOST_MISSES + 1)
    for was_won, missed, points in rounds:
        played, won, total = played + 1, won + was_won, total + points
        streak = streak + 1 if was_won else 0
        best = max(best, streak)
        misses[min(missed, MOST_MISSES)] += 1
    results = connection.execute(
        f"""SELECT language, pile, title, count(*), sum(won) FROM rounds NOT INDEXED {_OWN}
        GROUP BY language, pile, title ORDER BY count(*) DESC, language, pile, title"""
    )
    missed_most = connection.execute(
        f"""SELECT secret, count(*) FROM rounds NOT INDEXED {_OWN} AND NOT won
        GROUP BY language, secret ORDER BY count(*) DESC, max(changed) DESC LIMIT {_LISTED}"""
    )
    return Stats(
        played=played,
        won=won,
        lost=played - won,
        streak=streak,
        best_streak=best,
        points=total,
        misses=misses,
        results=[Result(*row) for row in results],
        recent=select(connection, f"{_OWN} ORDER BY changed DESC LIMIT {_LISTED}"),
        missed_most=missed_most.fetchall(),
    )


def statistics(store: Store, today: date) -> Stats:
    stats = store.database.read(_derive, Stats())
    return stats._replace(
        daily_streak=daily_status(store, today).streak, dailies=daily_results(store)
    )
