"""A player's figures as headed groups of lines."""

from collections import Counter
from math import ceil

from hangman_tui.progress.stats import MOST_MISSES, Stats
from hangman_tui.text import names, reports
from hangman_tui.text.i18n import _
from hangman_tui.text.tables import table

_BAR = 20


def _totals(stats: Stats) -> list[str]:
    return table(
        [
            (_("Played"), stats.played),
            (_("Won"), stats.won),
            (_("Lost"), stats.lost),
            (_("Points"), stats.points),
            (_("Current streak"), stats.streak),
            (_("Best streak"), stats.best_streak),
            (_("Daily streak"), stats.daily_streak),
        ]
    )


def _chart(stats: Stats, *, spoken: bool) -> list[str]:
    most = max(6, *(misses for misses, rounds in enumerate(stats.misses) if rounds))
    lines = []
    for misses, rounds in enumerate(stats.misses[: most + 1]):
        name = f"{misses}+" if misses == MOST_MISSES else f"{misses} "
        bar = "█" * ceil(_BAR * rounds / max(stats.misses))
        lines.append(f"{name.strip()}: {rounds}" if spoken else f"{name}│{bar} {rounds}")
    return lines


def _results(stats: Stats) -> list[str]:
    played, won = Counter[str](), Counter[str]()
    for result in stats.results:
        played[result.language] += result.played
        won[result.language] += result.won
    rows = []
    for code, count in played.most_common():
        rows.append((names.language(code), f"{won[code]}/{count}"))
        rows += [
            ("  " + names.category(result.pile, result.title)[:22], f"{result.won}/{result.played}")
            for result in stats.results
            if result.language == code
        ]
    return table(rows)


def sections(stats: Stats, *, spoken: bool = False) -> dict[str, list[str]]:
    if not stats.played:
        return {_("Statistics"): [_("No rounds played yet.")]}
    recent = [(reports.result(played), played.points, played.secret) for played in stats.recent]
    found = {
        _("Statistics"): _totals(stats),
        _("Misses per round"): _chart(stats, spoken=spoken),
        _("Recent rounds"): table(recent),
        _("Missed most"): table([(f"{count}×", secret) for secret, count in stats.missed_most]),
        _("Won, by language and category"): _results(stats),
    }
    return {heading: lines for heading, lines in found.items() if lines}


def as_lines(stats: Stats, *, spoken: bool = False) -> list[str]:
    groups = sections(stats, spoken=spoken).items()
    return [
        line for heading, lines in groups for line in ("", heading, *(f"  {x}" for x in lines))
    ][1:]
