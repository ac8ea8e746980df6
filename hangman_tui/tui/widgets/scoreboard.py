"""The teams' points or the height of a climb, as large as the room allows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from hangman_tui.game.climb import Climb
from hangman_tui.game.players import Players
from hangman_tui.text.climb import standing
from hangman_tui.text.large_letters import CAPITAL_ROWS, can_draw, large, running_text
from hangman_tui.tui.widgets.text_label import TextLabel, centred

# Without a line between them, 180 and 0 would read as 1800.
_BETWEEN = Content.styled("  │  ", "$line")
# A team is not marked by a colour, as its name may be that of another.
_MARKED, _UNMARKED = "bold $foreground", "$quiet"
_LONGEST_TRACK = 24
_MARK = "▶ "
_LARGE_MARK = ("▄    ", "██▄  ", "██▀  ", "▀    ")


class Score(NamedTuple):
    name: str
    figure: str
    style: str
    has_turn: bool = False


def _all_large(score: Score) -> list[str]:
    text = f"{score.name} {score.figure}"
    marks = _LARGE_MARK if score.has_turn else [""] * len(_LARGE_MARK)
    return [mark + line for mark, line in zip(marks, running_text(text), strict=True)]


def _large_figure(score: Score) -> list[str]:
    return centred([_MARK * score.has_turn + score.name, *large(score.figure, CAPITAL_ROWS)])


def _track(share: float, cells: int) -> Content:
    done = int(share * (cells - 1))
    return Content.assemble(
        (f" {'━' * done}▲", "$accent"), (f"{'─' * (cells - 1 - done)} ", "$line")
    )


def _large_if_its_turn(score: Score) -> list[str]:
    return centred(["", *_all_large(score)]) if score.has_turn else _large_figure(score)


class Scoreboard(TextLabel):
    def __init__(self, least_height: int) -> None:
        """In a window that is lower than `least_height`, the points take one line."""
        super().__init__()
        self._least_height = least_height
        self._scores: Sequence[Score] = ()
        # How much of the way to the best height has been climbed, while there is one to beat.
        self._share: float | None = None
        # How many lines it takes.
        self.lines = 0

    def show_players(self, players: Players, marked: int = 0) -> None:
        """Show the teams, and mark the one whose turn it is. Others have no scoreboard."""
        self._share = None
        self._scores = [
            Score(
                name,
                str(players.tallies[number].points),
                _MARKED if marked in (0, number) else _UNMARKED,
                has_turn=number == marked,
            )
            for number, name in enumerate(players.names, 1)
        ]
        self.fit()

    def show_climb(self, climb: Climb) -> None:
        styles = "bold $hit" if climb.is_record else "bold $accent", _UNMARKED
        pairs = zip(standing(climb), styles, strict=False)
        self._scores = [Score(name, height, style) for (name, height), style in pairs]
        self._share = climb.height / climb.best if climb.best and not climb.is_record else None
        self.fit()

    def fit(self) -> None:
        """Draw it as large as the window now allows."""
        has_letters = can_draw("".join(score.name for score in self._scores))
        sizes = [_all_large, _large_if_its_turn] if has_letters else []
        drawn = map(self._drawn, [*sizes, _large_figure])
        lines = next(filter(None, drawn), None) or self._in_one_line()
        self.display, self.lines = bool(lines), len(lines)
        self.show(Content("\n").join(lines))

    def _drawn(self, draw: Callable[[Score], list[str]]) -> list[Content]:
        """Empty if there is no room for it."""
        width, height = self.app.size
        if height < self._least_height or self.app.has_class("-ascii"):
            return []
        columns = [[Content.styled(line, x.style) for line in draw(x)] for x in self._scores]
        lines = [_BETWEEN.join(line) for line in zip(*columns, strict=True)]
        return lines if all(line.cell_length <= width - 2 for line in lines) else []

    def _in_one_line(self) -> list[Content]:
        entries = [
            Content.styled(f"{_MARK * x.has_turn}{x.name}: {x.figure}", x.style)
            for x in self._scores
        ]
        room = min(self.app.size.width - sum(map(len, entries)) - 4, _LONGEST_TRACK)
        between = Content(" · ") if self._share is None or room < 2 else _track(self._share, room)
        return [between.join(entries)] if entries else []
