"""Days of study, and streaks of days."""

from collections.abc import Set
from datetime import date, datetime, timedelta

from hangman_tui.progress.round import Round
from hangman_tui.progress.store import Store

# Study after midnight belongs to the evening before.
_DAY_TURNS_AT = 4


def study_day(moment: datetime) -> date:
    """By the clock of the moment's own time zone."""
    return (moment - timedelta(hours=_DAY_TURNS_AT)).date()


def day_of(played: Round) -> date:
    """In the time zone in which it was dealt, wherever the player is now."""
    zone = datetime.fromisoformat(played.started).tzinfo
    return study_day(datetime.fromisoformat(played.changed).astimezone(zone))


def days_of_study(store: Store) -> set[str]:
    """Those on which a round of study was finished."""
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
