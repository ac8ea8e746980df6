"""The teams' points, with the team whose turn it is marked."""

from textual.content import Content

from hangman_tui.play.players import Players
from hangman_tui.tui.widgets.text_label import TextLabel


class Scoreboard(TextLabel):
    def show_players(self, players: Players, playing: int) -> None:
        self.display = players.compete
        entries = []
        for number, name in enumerate(players.names, 1):
            mark, style = ("▶ ", "bold $accent") if number == playing else ("", "$quiet")
            entries.append(Content.styled(f"{mark}{name}: {players.tallies[number].points}", style))
        self.show(Content(" · ").join(entries))
