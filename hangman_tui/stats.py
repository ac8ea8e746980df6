"""A player's figures, all derived from the stored rounds. Duels and teams stay out."""

from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from hangman_tui.game.session import Session
from hangman_tui.library.ids import Pile
from hangman_tui.storage.days import daily_status, days_of_study, streak, study_day
from hangman_tui.storage.round import Round
from hangman_tui.study.schedule import WordCounts
from hangman_tui.study.study import Study

_LISTED = 8
_WEEKS = 6
# Rounds with more misses are counted with these.
MOST_MISSES = 8


class Result(NamedTuple):
    language: str
    pile: Pile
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
    # How many rounds were won with no miss, one miss, and so on.
    misses: Sequence[int] = ()
    results: Sequence[Result] = ()
    recent: Sequence[Round] = ()
    # Each word with the number of times that it was lost.
    missed_most: Sequence[tuple[str, int]] = ()
    # Each day whose puzzle was finished, and whether it was won.
    dailies: Mapping[str, bool] = {}
    words: WordCounts = WordCounts()
    # For each of the last weeks: its Monday, and how many different words were won in it.
    weeks: Mapping[str, int] = {}
    study_days: Sequence[str] = ()
    study_streak: int = 0
    # The best height in each language, at each level that has had a climb.
    climbs: Mapping[str, Mapping[str, int]] = {}


def _derive(mondays: list[str], rounds: Iterable[Round]) -> Stats:
    weeks: list[set[object]] = [set() for _monday in mondays]
    in_a_row = best = points = 0
    misses, dailies = [0] * (MOST_MISSES + 1), dict[str, bool]()
    played, won = Counter[tuple[str, Pile, str]](), Counter[tuple[str, Pile, str]]()
    lost: dict[tuple[str, str], int] = {}
    heights = Counter[tuple[str, str]]()
    recent = deque[Round](maxlen=_LISTED)
    for each in (each for each in rounds if each.over and not each.player):
        place, word = (each.language, each.pile, each.title), (each.language, each.secret)
        played[place] += 1
        if each.won:
            won[place] += 1
            misses[min(each.misses, MOST_MISSES)] += 1
            if week := bisect_right(mondays, each.started):
                weeks[week - 1].add(word)
        else:
            # Added anew, so that the word that was lost last comes last.
            lost[word] = lost.pop(word, 0) + 1
        in_a_row = in_a_row + 1 if each.won else 0
        best, points = max(best, in_a_row), points + each.points
        if each.day:
            dailies[each.day] = dailies.get(each.day) or bool(each.won)
        if each.risk:
            rules = each.language, each.level
            heights[rules] = max(heights[rules], each.height)
        recent.appendleft(each)
    climbs: dict[str, dict[str, int]] = {}
    for (language, level), height in heights.most_common():
        climbs.setdefault(language, {})[level] = height
    missed_most = Counter(dict(reversed(lost.items()))).most_common(_LISTED)
    places = sorted(played, key=lambda place: (-played[place], *map(str, place)))
    return Stats(
        played=played.total(),
        won=won.total(),
        lost=played.total() - won.total(),
        streak=in_a_row,
        best_streak=best,
        points=points,
        misses=misses,
        results=[Result(*place, played[place], won[place]) for place in places],
        recent=list(recent),
        missed_most=[(secret, count) for (_language, secret), count in missed_most],
        dailies=dailies,
        climbs=climbs,
        weeks=dict(zip(mondays, map(len, weeks), strict=True)),
    )


def statistics(session: Session) -> Stats:
    schedule, store, now = Study(session).schedule, session.store, session.now()
    today, studied = now.date(), days_of_study(store)
    mondays = [str(today - timedelta(today.weekday(), weeks=n)) for n in reversed(range(_WEEKS))]
    return store.scan(partial(_derive, mondays))._replace(
        daily_streak=daily_status(store, today).streak,
        words=schedule.counts(study_day(now)),
        study_days=sorted(studied),
        study_streak=streak(studied, study_day(now)),
    )
