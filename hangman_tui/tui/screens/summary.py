"""The words, their meanings and the points of a series that has reached its last round."""

from textual.app import ComposeResult

from hangman_tui.play.series import Series
from hangman_tui.text import players, reports
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.text_label import TextLabel
from hangman_tui.tui.widgets.wrapping_table import WrappingTable


class Summary(Page[None]):
    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series = series

    def trail(self) -> list[str]:
        return [_("Summary")]

    def compose_page(self) -> ComposeResult:
        series = self._series
        if outcome := players.outcome(series.totals):
            yield TextLabel(f"★ {outcome} ★", id="winner")
        yield TextLabel(reports.summary_heading(series), classes="heading")
        if series.results:
            yield TextLabel("\n".join(reports.summary_totals(series)), classes="paragraph")
            rows = reports.summary_rows(series, meanings=True)
            yield WrappingTable(rows, ["#", _("Answer"), "", _("Points")])
