"""The words, their meanings and the points of a series that has reached its last round."""

from textual.app import ComposeResult

from hangman_tui.play.series import Series
from hangman_tui.text import reports, teams
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.text import Text
from hangman_tui.tui.widgets.wrapping_table import WrappingTable


class Summary(Page):
    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series = series

    def trail(self) -> list[str]:
        return [_("Summary")]

    def compose_page(self) -> ComposeResult:
        series = self._series
        if series.plan.teams:
            yield Text(f"★ {teams.outcome(series)} ★", id="winner")
        yield Text(reports.summary_heading(series), classes="heading")
        if series.results:
            yield Text("\n".join(reports.summary_totals(series)), classes="paragraph")
            rows = reports.summary_rows(series, meanings=True)
            yield WrappingTable(rows, ["#", _("Answer"), "", _("Points")])
