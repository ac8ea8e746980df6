"""The words, their meanings and the points of a series that has reached its last round."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Container, VerticalGroup

from hangman_tui.flow.series import Series
from hangman_tui.text import names, players, reports
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.scoreboard import Scoreboard
from hangman_tui.tui.widgets.table import WrappingTable
from hangman_tui.tui.widgets.text_label import ROOM_FOR_LARGE, TextLabel, centred, large_text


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
            yield Scoreboard(ROOM_FOR_LARGE)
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
            winners = large_text(self.app, " = ".join(totals.winners), margins=4)
            lines = [f"★ {players.outcome(totals)} ★", *winners]
            self.query_one("#winner", TextLabel).show("\n".join(centred(lines)))
            self.query_one(Scoreboard).show_players(totals)

    def action_rematch(self) -> None:
        self.dismiss(AfterGame.REMATCH if self._series.players.compete else None)

    def action_menu(self) -> None:
        self.dismiss(AfterGame.MENU)
