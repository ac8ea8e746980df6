"""The teams' points, with the team whose turn it is marked."""

from textual.content import Content

from hangman_tui.play.series import Series
from hangman_tui.tui.widgets.text import Text


class Scoreboard(Text):
    def show_teams(self, series: Series, playing: int) -> None:
        self.display = bool(series.plan.teams)
        entries, tallies = [], series.tallies
        for team, name in enumerate(series.plan.teams, 1):
            mark, style = ("▶ ", "bold $accent") if team == playing else ("", "$quiet")
            text = f"{mark}{name}: {tallies[team].points}"
            entries.append(Content.styled(text, style))
        self.show(Content(" · ").join(entries))
