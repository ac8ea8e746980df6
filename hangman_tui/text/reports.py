"""What stays in the terminal after the game: summaries, the daily result and the thank-you."""

from math import ceil

from hangman_tui.engine.state import Kind
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.series import Series
from hangman_tui.flow.steps import DailyNews
from hangman_tui.game.players import ALONE
from hangman_tui.game.replay import replay
from hangman_tui.storage.days import DailyStatus
from hangman_tui.storage.round import Round
from hangman_tui.text import names, players, sentences
from hangman_tui.text.i18n import _, ngettext
from hangman_tui.text.layout import table

# Shapes, not colours, so that everyone can read them.
_HIT, _MISS = "●", "×"
_MARKS = {Kind.HINT: "?", Kind.CLUE: "!", Kind.GIVE_UP: _MISS}


def result(played: Round) -> str:
    return _("won") if played.won else _("lost")


def headword(played: Round) -> str:
    """The word, with its article or its gender if it is a bundled one."""
    return played.secret if played.pile.is_own else played.written or played.secret


def meaning(played: Round) -> str:
    english = played.english and _("In English: {meaning}", meaning=played.english)
    return played.meaning or played.clue or english


def rules_in_force(played: Round, *, with_lives: bool = True) -> str:
    lives = [sentences.lives(played.lives)] if with_lives else []
    accents = [_("easy accents")] if played.easy_accents else []
    return ", ".join([names.level(played.level), *lives, sentences.hints(played.hints), *accents])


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


def shareable(played: Round) -> list[str]:
    """How a daily puzzle went, without a letter of it."""
    game, marks = replay(played._replace(moves=())), ""
    for move in played.moves:
        lives = game.state.lives_left
        marks += _MARKS.get(move.kind, _HIT) if game.play(move).lives_left == lives else _MISS
    title = " ".join([_("Hangman"), played.day, names.language(played.language)])
    return [
        title,
        marks,
        f"{result(played)}, {sentences.points(played.points)} ({rules_in_force(played)})",
    ]


def summary_rows(series: Series, *, meanings: bool = False) -> list[tuple[int, str, str, int]]:
    """A row for each round. A meaning is a second line under its word."""
    rows = []
    for number, played in enumerate(series.results, 1):
        meant = meanings and meaning(played)
        word = f"{headword(played)}\n{meant}" if meant else headword(played)
        name = series.players.name(played.player)
        outcome = f"{name}: {result(played)}" if name else result(played)
        rows.append((number, word, outcome, played.points))
    return rows


def summary_heading(series: Series) -> str:
    played, rounds = len(series.results), series.plan.rounds
    return _("Rounds played: {played} of {rounds}", played=played, rounds=rounds)


def summary_rules(series: Series) -> list[str]:
    results, seed = series.results, series.plan.seed
    rules = rules_in_force(results[0], with_lives=len({played.lives for played in results}) == 1)
    return [
        _("Rules: {rules}", rules=rules),
        *([_("Seed: {seed}", seed=seed)] if seed else []),
    ]


def summary(series: Series) -> list[str]:
    rows = zip(summary_rows(series), series.results, strict=True)
    lines = [summary_heading(series), *table([(*row, played.meaning) for row, played in rows])]
    lines += [*players.totals(series.totals), *summary_rules(series)]
    outcome = players.outcome(series.totals)
    return [*lines, outcome] if outcome else lines


def goodbye(flow: Flow) -> list[str]:
    # A series that was resumed, or a daily puzzle that was opened twice, is reported once.
    reports = {}
    for series in flow.reported:
        if series.results and series.mode.one_a_day:
            reports[series.results[0].id] = shareable(series.results[0])
        elif series.results:
            reports[series.id] = summary(series)
    lines = [line for report in reports.values() for line in (*report, "")]
    played = list(flow.session.players.values()) or [ALONE]
    tallies = [line for each in played for line in players.standings(each)]
    return [*lines, _("Thank you for playing!"), *tallies]
