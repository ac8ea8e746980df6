"""What stays in the terminal after the game: summaries, results to share and the thank-you."""

from math import ceil

from hangman_tui.flow.flow import Flow
from hangman_tui.flow.series import Series
from hangman_tui.flow.steps import DailyNews
from hangman_tui.game.players import ALONE
from hangman_tui.game.session import Session
from hangman_tui.settings import KIDS
from hangman_tui.storage.days import DailyStatus
from hangman_tui.storage.round import Round
from hangman_tui.text import climb, players, sentences, sharing
from hangman_tui.text.i18n import _, ngettext
from hangman_tui.text.layout import table


def result(played: Round) -> str:
    return _("won") if played.won else _("lost")


def daily_streak(days: int) -> str:
    return ngettext("Daily streak: {n} day", "Daily streak: {n} days", days)


def daily_status(daily: DailyStatus) -> list[str]:
    today = _("Today's puzzle is done.") if daily.done else _("Today's puzzle is waiting.")
    return [today, daily_streak(daily.streak)]


def next_puzzle(news: DailyNews) -> str:
    if news.next_in is None:
        return _("Today's puzzle is waiting.")
    hours, minutes = divmod(ceil(news.next_in.total_seconds() / 60), 60)
    return _("Next puzzle in {hours} h {minutes} min", hours=hours, minutes=minutes)


def summary_rows(series: Series, *, meanings: bool = False) -> list[tuple[int, str, str, int]]:
    """A row for each round. A meaning is a second line under its word."""
    rows = []
    for number, played in enumerate(series.results, 1):
        meant = meanings and sentences.meaning(played)
        word = f"{sentences.headword(played)}\n{meant}" if meant else sentences.headword(played)
        name = series.players.name(played.player)
        outcome = f"{name}: {result(played)}" if name else result(played)
        rows.append((number, word, outcome, played.points))
    return rows


def summary_heading(series: Series) -> str:
    played, rounds = len(series.results), series.plan.rounds
    return _("Rounds played: {played} of {rounds}", played=played, rounds=rounds)


def summary_rules(series: Series) -> list[str]:
    results, seed = series.results, series.plan.seed
    rules = sentences.rules_in_force(
        results[0], with_lives=len({played.lives for played in results}) == 1
    )
    return [
        _("Rules: {rules}", rules=rules),
        *([_("Seed: {seed}", seed=seed)] if seed else []),
    ]


def summary(series: Series) -> list[str]:
    if series.climb:
        return [*climb.outcome(series.climb), *table(climb.rows(series.climb))]
    rows = zip(summary_rows(series), series.results, strict=True)
    lines = [summary_heading(series), *table([(*row, played.meaning) for row, played in rows])]
    lines += [*players.totals(series.totals), *summary_rules(series)]
    outcome = players.outcome(series.totals)
    return [*lines, outcome] if outcome else lines


def again(series: Series) -> str:
    return _("Climb again") if series.climb else _("Rematch")


def to_share(series: Series, session: Session) -> list[str]:
    """The result of a daily puzzle or a climb, to paste. Other games have none."""
    if series.climb:
        return sharing.climb(series.climb, emoji=session.shows_pictures)
    if series.mode.one_a_day:
        return sharing.daily(series.results[0], emoji=session.shows_pictures)
    return []


def goodbye(flow: Flow) -> list[str]:
    # A series that was resumed, or a daily puzzle that was opened twice, is reported once.
    session, reports = flow.session, {}
    for series in filter(lambda series: series.results, flow.reported):
        # Two players' rounds of one daily puzzle have the same id.
        first = series.results[0]
        key = series.id or (first.id, first.started)
        reports[key] = to_share(series, session) or summary(series)
    lines = [line for report in reports.values() for line in (*report, "")]
    played, is_child = list(session.players.values()) or [ALONE], session.settings.level == KIDS
    tallies = [line for each in played for line in players.standings(each, for_a_child=is_child)]
    return [*lines, _("Thank you for playing!"), *tallies]
