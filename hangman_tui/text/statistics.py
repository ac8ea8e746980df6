"""A player's figures as labels, rows and lines."""

from collections import Counter
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from hangman_tui.stats import MOST_MISSES, Result, Stats
from hangman_tui.text import climb, names, reports, study
from hangman_tui.text.coach import percent
from hangman_tui.text.i18n import _
from hangman_tui.text.layout import table

_BAR = 20
_WEEKS = 5
# The most with which a round of six lives is won.
_USUAL_MISSES = 5
# The same marks as on the keys: a hit, a miss, and not played.
_DAY_MARKS = {True: "[{:>2}]", False: "·{:>2}·", None: " {:>2} "}
STUDIED = "*"


class Day(NamedTuple):
    day: date
    # None if its puzzle was not played.
    won: bool | None
    studied: bool

    @property
    def cell(self) -> str:
        text = _DAY_MARKS[self.won].format(self.day.day)
        return text[:-1] + STUDIED if self.studied else text


class Bar(NamedTuple):
    # Padded to the width of the others.
    name: str
    blocks: str
    figure: int


def _bars(counts: dict[str, int]) -> list[Bar]:
    width, most = max(map(len, counts)), max(counts.values()) or 1
    return [Bar(name.rjust(width), "█" * ceil(_BAR * n / most), n) for name, n in counts.items()]


def totals(stats: Stats) -> list[tuple[str, str]]:
    return [
        (_("Win rate"), percent(stats.won / stats.played)),
        (_("Played"), str(stats.played)),
        (_("Won"), str(stats.won)),
        (_("Lost"), str(stats.lost)),
        (_("Points"), str(stats.points)),
        (_("Current streak"), str(stats.streak)),
        (_("Best streak"), str(stats.best_streak)),
        (_("Daily streak"), str(stats.daily_streak)),
    ]


def miss_bars(stats: Stats) -> list[Bar]:
    """The rounds that were won with each number of misses, and then those that were lost."""
    most = max([_USUAL_MISSES, *(misses for misses, rounds in enumerate(stats.misses) if rounds)])
    rows = {f"{n}+" if n == MOST_MISSES else str(n): stats.misses[n] for n in range(most + 1)}
    return _bars(rows | {_("lost"): stats.lost})


def word_counts(stats: Stats) -> list[tuple[str, int]]:
    """The counts of study, each as a line and as its number."""
    known, learning, due = stats.words
    return [
        (_("Known: {n}", n=known), known),
        (_("Learning: {n}", n=learning), learning),
        (_("Due: {n}", n=due), due),
        (study.streak(stats.study_streak), stats.study_streak),
    ]


def week_bars(stats: Stats) -> list[Bar]:
    """The words that were won in each week, by the month and day of its Monday."""
    return _bars({monday[5:]: words for monday, words in stats.weeks.items()})


def _bar_lines(bars: list[Bar], *, spoken: bool) -> list[str]:
    if spoken:
        return [f"{bar.name.strip()}: {bar.figure}" for bar in bars if bar.figure]
    return [f"{name}│{blocks} {count}" for name, blocks, count in bars]


def weekdays() -> str:
    # Translators: Monday to Sunday, in two letters each.
    return "".join(f" {name} " for name in _("Mo Tu We Th Fr Sa Su").split())


def calendar(stats: Stats, today: date) -> list[list[Day]]:
    """The last weeks up to today."""
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS - 1)
    days = [first + timedelta(number) for number in range((today - first).days + 1)]
    marked = [Day(day, stats.dailies.get(str(day)), str(day) in stats.study_days) for day in days]
    return [marked[start : start + 7] for start in range(0, len(marked), 7)]


def _in_words(day: Day) -> str:
    puzzle = {True: _("won"), False: _("lost"), None: ""}[day.won]
    return ", ".join(filter(None, (puzzle, _("studied") if day.studied else "")))


def _calendar_lines(stats: Stats, today: date, *, spoken: bool) -> list[str]:
    weeks = calendar(stats, today)
    if spoken:
        return [f"{x.day}: {_in_words(x)}" for week in weeks for x in week if _in_words(x)]
    rows = ["".join(day.cell for day in week) for week in weeks]
    legend = [_("studied") + STUDIED] if stats.study_days else []
    return [weekdays(), *rows, *legend] if stats.dailies or stats.study_days else []


def _language(result: Result) -> str:
    return names.direction(result.language, result.pile.reverse_of)


def _by_category(stats: Stats) -> list[tuple[object, ...]]:
    played, won = Counter[str](), Counter[str]()
    for result in stats.results:
        played[_language(result)] += result.played
        won[_language(result)] += result.won
    rows: list[tuple[object, ...]] = []
    for language, count in played.most_common():
        rows.append((language, f"{won[language]}/{count}"))
        rows += [
            ("  " + names.pile(result.pile, result.title)[:22], f"{result.won}/{result.played}")
            for result in stats.results
            if _language(result) == language
        ]
    return rows


def tables(stats: Stats) -> dict[str, list[tuple[object, ...]]]:
    """Rows under their headings, for those that have any."""
    found: dict[str, list[tuple[object, ...]]] = {
        _("Best climbs"): [
            (names.language(code), names.level(level), climb.metres(height))
            for code, levels in stats.climbs.items()
            for level, height in levels.items()
        ],
        _("Recent rounds"): [(reports.result(r), r.points, r.secret) for r in stats.recent],
        _("Missed most"): [(f"{count}×", secret) for secret, count in stats.missed_most],
        _("Won, by language and category"): _by_category(stats),
    }
    return {heading: rows for heading, rows in found.items() if rows}


def as_lines(stats: Stats, today: date, *, spoken: bool) -> list[str]:
    if not stats.played:
        return [_("Statistics"), "  " + _("No rounds played yet.")]
    groups = {
        _("Statistics"): table([x for x in totals(stats) if x[1] != "0" or not spoken]),
        _("Words won each week"): [
            *(line for line, count in word_counts(stats) if count or not spoken),
            *_bar_lines(week_bars(stats), spoken=spoken),
        ],
        _("Misses per round"): _bar_lines(miss_bars(stats), spoken=spoken),
        _("Daily puzzles and study"): _calendar_lines(stats, today, spoken=spoken),
        **{heading: table(rows) for heading, rows in tables(stats).items()},
    }
    blocks = (["", name, *(f"  {x}" for x in lines)] for name, lines in groups.items() if lines)
    return [line for block in blocks for line in block][1:]
