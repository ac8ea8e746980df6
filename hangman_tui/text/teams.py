"""A game of teams as sentences."""

from hangman_tui.play.series import Series
from hangman_tui.play.teams import winners
from hangman_tui.text import sentences
from hangman_tui.text.i18n import _


def request() -> str:
    return _("Name two to four teams, with commas between them:")


def suggestion() -> str:
    return _("Red, Blue")


def turn(name: str) -> str:
    return _("Turn: {team}", team=name)


def scoreboard(series: Series) -> list[str]:
    teams = zip(series.plan.teams, series.tallies.values(), strict=True)
    return [f"{name}: {sentences.points(tally.points)}" for name, tally in teams]


def outcome(series: Series) -> str:
    """Empty while a team is a turn behind."""
    names = [series.plan.teams[team - 1] for team in winners(series.tallies)]
    if len(names) > 1:
        return _("A draw: {teams}", teams=", ".join(names))
    return _("Winner: {team}", team=names[0]) if names else ""
