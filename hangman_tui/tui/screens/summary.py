"""The words, their meanings and the points of a series that has reached its last round."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Container, VerticalGroup

from hangman_tui.play.series import Series
from hangman_tui.text import large_letters, names, players, reports
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.scoreboard import Scoreboard
from hangman_tui.tui.widgets.text_label import TextLabel, centred
from hangman_tui.tui.widgets.wrapping_table import WrappingTable

# The heights of a window in which the winner and the points are large, and the winner twice that.
_ROOM_FOR_LARGE, _ROOM_FOR_DOUBLE = 24, 38


class AfterGame(Enum):
    REMATCH = auto()
    MENU = auto()


class Summary(Page[AfterGame | None]):
    BINDINGS = [Binding("enter", "rematch", show=False)]

    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series = series

    def trail(self) -> list[str]:
        return [_("Summary")]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        if self._series.players.compete:
            with Container(classes="buttons"):
                yield BoardButton(names.answer_key("y"), _("Rematch"), "rematch", also="y")
                yield BoardButton(names.answer_key("m"), _("Main menu"), "menu", also="m")

    def compose_page(self) -> ComposeResult:
        series = self._series
        if series.players.compete:
            yield TextLabel(id="winner")
            yield Scoreboard(_ROOM_FOR_LARGE)
        with Center(), VerticalGroup(id="rounds"):
            yield TextLabel(reports.summary_heading(series), classes="heading")
            if series.results:
                totals = [] if series.players.compete else players.totals(series.totals)
                lines = [*totals, *reports.summary_rules(series)]
                yield TextLabel("\n".join(lines), classes="paragraph")
                rows = reports.summary_rows(series, meanings=True)
                yield WrappingTable(rows, ["#", _("Answer"), "", _("Points")])

    def on_resize(self) -> None:
        if (totals := self._series.totals).compete:
            lines = [f"★ {players.outcome(totals)} ★", *self._large(" = ".join(totals.winners))]
            self.query_one("#winner", TextLabel).show("\n".join(centred(lines)))
            self.query_one(Scoreboard).show_players(totals)

    def _large(self, text: str) -> list[str]:
        """As large as it fits, or nothing."""
        width, height = self.app.size
        for scale, least_height in ((2, _ROOM_FOR_DOUBLE), (1, _ROOM_FOR_LARGE)):
            fits = height >= least_height and len(text) * large_letters.WIDTH * scale <= width - 4
            has_signs = scale == 2 or not self.app.has_class("-ascii")
            if fits and has_signs and large_letters.can_draw(text):
                return list(large_letters.large(text, scale=scale))
        return []

    def action_rematch(self) -> None:
        self.dismiss(AfterGame.REMATCH if self._series.players.compete else None)

    def action_menu(self) -> None:
        self.dismiss(AfterGame.MENU)
