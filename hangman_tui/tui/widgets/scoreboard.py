"""The teams' points, large where there is room, with the team whose turn it is marked."""

from textual.content import Content

from hangman_tui.game.players import ALONE, Players
from hangman_tui.text.large_letters import CAPITAL_ROWS, large
from hangman_tui.tui.widgets.text_label import TextLabel, centred

# Without a line between them, 180 and 0 would read as 1800.
_BETWEEN = Content.styled("   │   ", "$line")


class Scoreboard(TextLabel):
    def __init__(self, least_height: int) -> None:
        """In a window that is lower than `least_height`, the points take one line."""
        super().__init__()
        self._least_height = least_height
        self._players, self._marked = ALONE, 0

    def show_players(self, players: Players, marked: int = 0) -> None:
        self._players, self._marked = players, marked
        self.display = players.compete
        self.fit()

    def fit(self) -> None:
        """Draw the points as large as the window now allows."""
        width, height = self.app.size
        teams = [self._team(number) for number in range(1, len(self._players.names) + 1)]
        columns = [_column(*team) for team in teams]
        lines = [_BETWEEN.join(line) for line in zip(*columns, strict=True)]
        has_room = height >= self._least_height and all(x.cell_length <= width - 2 for x in lines)
        if has_room and not self.app.has_class("-ascii"):
            self.show(Content("\n").join(lines))
        else:
            entries = (Content.styled(f"{name}: {points}", style) for name, points, style in teams)
            self.show(Content(" · ").join(entries))

    def _team(self, number: int) -> tuple[str, int, str]:
        mark, style = ("▶ ", "bold $accent") if number == self._marked else ("", "$foreground")
        return mark + self._players.name(number), self._players.tallies[number].points, style


def _column(name: str, points: int, style: str) -> list[Content]:
    lines = [name, *large(str(points), CAPITAL_ROWS)]
    return [Content.styled(line, style) for line in centred(lines)]
