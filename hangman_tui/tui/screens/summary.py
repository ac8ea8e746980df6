"""The words and the points of a series that has reached its last round."""

from textual.app import ComposeResult

from hangman_tui.play.series import Series
from hangman_tui.text import reports
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.table import Table
from hangman_tui.tui.widgets.text import Text


class Summary(Page):
    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series = series

    def trail(self) -> list[str]:
        return [_("Summary")]

    def compose_page(self) -> ComposeResult:
        yield Text(reports.summary_heading(self._series), classes="heading")
        yield Table(reports.summary_rows(self._series), ["#", _("Answer"), "", _("Points")])
        yield Text("\n".join(reports.summary_totals(self._series)), classes="paragraph")
