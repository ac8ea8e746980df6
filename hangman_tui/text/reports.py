"""What stays in the terminal after the game: summaries, the daily result and the thank-you."""

from hangman_tui.engine.state import Kind
from hangman_tui.play.match import Match
from hangman_tui.play.replay import replay
from hangman_tui.play.scoring import Tally
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.round import Round
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext
from hangman_tui.text.tables import table

# Shapes, not colours, so that everyone can read them.
_HIT, _MISS = "●", "×"
_MARKS = {Kind.HINT: "?", Kind.CLUE: "!", Kind.GIVE_UP: _MISS}


def result(played: Round) -> str:
    return _("won") if played.won else _("lost")


def rules_in_force(played: Round, *, with_lives: bool = True) -> str:
    lives = [sentences.lives(played.lives)] if with_lives else []
    accents = [_("easy accents")] if played.easy_accents else []
    return ", ".join([names.level(played.level), *lives, sentences.hints(played.hints), *accents])


def daily_streak(sitting: Sitting) -> str:
    from hangman_tui.progress import stats

    days = stats.daily_streak(sitting.store, sitting.today)
    return ngettext("Daily streak: {n} day", "Daily streak: {n} days", days)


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


def summary(match: Match) -> list[str]:
    results, plan = match.results, match.plan
    rows = [
        (n, played.secret, result(played), played.points) for n, played in enumerate(results, 1)
    ]
    totals: dict[int, Tally] = {}
    for played in results:
        totals[played.player] = totals.get(played.player, Tally()).after(played)
    rules = rules_in_force(results[0], with_lives=len({played.lives for played in results}) == 1)
    return [
        _("Rounds played: {played} of {rounds}", played=len(results), rounds=plan.rounds),
        *table(rows),
        *(
            f"{sentences.tally(total, player)}, {sentences.points(total.points)}"
            for player, total in sorted(totals.items())
        ),
        _("Rules: {rules}", rules=rules),
        *([_("Seed: {seed}", seed=plan.seed)] if plan.seed else []),
    ]


def parting(sitting: Sitting) -> list[str]:
    # A daily puzzle that was opened twice is reported once.
    reports = {}
    for match in sitting.reported:
        if match.results and match.plan.rounds:
            reports[str(id(match))] = summary(match)
        if match.results and match.mode.dated:
            reports[match.round.id] = shareable(match.round)
    lines = [line for report in reports.values() for line in (*report, "")]
    duellists = dict.fromkeys((1, 2), Tally()) if sitting.tallies.keys() - {0} else {}
    tallies = sentences.tallies(duellists | sitting.tallies or {0: Tally()})
    return [*lines, _("Thank you for playing!"), *tallies]
