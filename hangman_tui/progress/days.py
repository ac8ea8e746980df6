"""Days of study, and streaks of days."""

from collections.abc import Set
from datetime import date, datetime, timedelta

from hangman_tui.progress.round import Round
from hangman_tui.progress.store import Store

# Study after midnight belongs to the evening before.
_DAY_TURNS_AT = 4


def study_day(moment: datetime) -> date:
    local = moment.astimezone().replace(tzinfo=None)
    return (local - timedelta(hours=_DAY_TURNS_AT)).date()


def day_of(played: Round) -> date:
    return study_day(datetime.fromisoformat(played.changed))


def days_of_study(store: Store) -> set[str]:
    """Those on which a round of study was finished."""
    day = f"date(changed, 'localtime', '-{_DAY_TURNS_AT} hours')"
    query = f"SELECT DISTINCT {day} FROM rounds WHERE mode = 'practice' AND won IS NOT NULL"
    return {day for (day,) in store.rows(query) if day}


def streak(days: Set[str], today: date) -> int:
    """How many of the days follow one another up to today, which may be still to come."""
    last = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (last - timedelta(length)).isoformat() in days:
        length += 1
    return length
