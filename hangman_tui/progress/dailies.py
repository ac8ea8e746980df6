"""How the daily puzzles went, in any language."""

from datetime import date
from typing import NamedTuple

from hangman_tui.progress.days import streak
from hangman_tui.progress.store import Store

# The range of ids lets the index find the daily rounds.
_FINISHED = "FROM rounds WHERE id > 'daily-' AND id < 'daily.' AND won IS NOT NULL"


class DailyStatus(NamedTuple):
    done: bool
    # Days in a row on which that day's puzzle was won. Today's may be still to come.
    streak: int


def daily_status(store: Store, today: date) -> DailyStatus:
    rows = store.rows(f"SELECT day, won AND day = substr(started, 1, 10) {_FINISHED}")
    days = {day for day, won_on_the_day in rows if won_on_the_day}
    return DailyStatus(any(day == today.isoformat() for day, _won in rows), streak(days, today))
