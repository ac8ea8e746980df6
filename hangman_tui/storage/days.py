"""Days of study, days of daily puzzles, and streaks of both."""

from collections.abc import Set
from datetime import date, datetime, timedelta
from typing import NamedTuple

from hangman_tui.storage.round import Round
from hangman_tui.storage.store import Store

# Study after midnight belongs to the evening before.
_DAY_TURNS_AT = 4
# The range of ids lets the index find the daily rounds.
_FINISHED_DAILIES = "FROM rounds WHERE id > 'daily-' AND id < 'daily.' AND won IS NOT NULL"


def study_day(moment: datetime) -> date:
    """The day of study that a moment belongs to, in its own time zone."""
    return (moment - timedelta(hours=_DAY_TURNS_AT)).date()


def day_of(played: Round) -> date:
    """A round's day of study, in the time zone where it was dealt."""
    zone = datetime.fromisoformat(played.started).tzinfo
    return study_day(datetime.fromisoformat(played.changed).astimezone(zone))


def days_of_study(store: Store) -> set[str]:
    """The days on which a round of study was finished."""
    # This is `day_of` in SQL. The time of a deal ends in its zone, such as +01:00.
    day = f"date(changed, substr(started, -6), '-{_DAY_TURNS_AT} hours')"
    query = f"SELECT DISTINCT {day} FROM rounds WHERE mode = 'practice' AND won IS NOT NULL"
    return {day for (day,) in store.rows(query) if day}


def streak(days: Set[str], today: date) -> int:
    """How many of the days follow one another up to today, which may be still to come."""
    # After a flight to the west, the last of them can be tomorrow.
    recent = (today + timedelta(offset) for offset in (1, 0, -1))
    last = next((day for day in recent if day.isoformat() in days), today)
    length = 0
    while (last - timedelta(length)).isoformat() in days:
        length += 1
    return length


class DailyStatus(NamedTuple):
    done: bool
    # Days in a row on which that day's puzzle was won. Today's may be still to come.
    streak: int


def daily_status(store: Store, today: date) -> DailyStatus:
    rows = store.rows(f"SELECT day, won AND day = substr(started, 1, 10) {_FINISHED_DAILIES}")
    days = {day for day, won_on_the_day in rows if won_on_the_day}
    return DailyStatus(any(day == today.isoformat() for day, _won in rows), streak(days, today))
