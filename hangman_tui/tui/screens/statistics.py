"""The player's figures, a chart of the misses and a calendar of the puzzles and of study."""

from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalGroup
from textual.content import Content
from textual.widget import Widget

from hangman_tui.notices import N_
from hangman_tui.stats import Stats
from hangman_tui.text import statistics
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import MY_WORDS, ShowMyWords
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.table import Table
from hangman_tui.tui.widgets.text_label import TextLabel

_DAY_STYLES = {True: "bold $hit", False: "$miss", None: "$quiet"}


def _day_style(day: statistics.Day) -> str:
    return "$accent" if day.studied and day.won is None else _DAY_STYLES[day.won]


def _panel(heading: str, content: Widget) -> Widget:
    panel = VerticalGroup(content, classes="panel")
    panel.border_title = Content(heading)
    return panel


def _chart(bars: list[statistics.Bar]) -> Content:
    # Seven eighths of a block leave a line between the bars.
    return Content("\n").join(
        Content.assemble((f"{name}│", "$quiet"), (bar.replace("█", "▇"), "$accent"), f" {count}")
        for name, bar, count in bars
    )


class Statistics(Page[ShowMyWords | None]):
    BINDINGS = [Binding("escape,enter", "leave", N_("Menu")), MY_WORDS]

    def __init__(self, stats: Stats, today: date) -> None:
        super().__init__()
        self._stats = stats
        self._today = today

    def trail(self) -> list[str]:
        return [_("Statistics")]

    def compose_page(self) -> ComposeResult:
        if not self._stats.played:
            yield TextLabel(_("No rounds played yet."), id="waiting")
            return
        with Grid(id="totals"):
            for label, figure in statistics.totals(self._stats):
                yield TextLabel(Content.assemble((figure, "bold $accent"), "\n", (label, "$quiet")))
        with Grid(id="panels"):
            yield _panel(
                _("Misses per round"), TextLabel(_chart(statistics.miss_bars(self._stats)))
            )
            yield _panel(_("Daily puzzles and study"), TextLabel(self._calendar(), id="calendar"))
            counts = "\n".join(line for line, _count in statistics.word_counts(self._stats))
            weeks = _chart(statistics.week_bars(self._stats))
            yield _panel(_("Words won each week"), TextLabel(Content.assemble(counts, "\n", weeks)))
            for heading, rows in statistics.tables(self._stats).items():
                yield _panel(heading, Table(rows))

    def _calendar(self) -> Content:
        weeks = (
            Content.assemble(*((day.cell, _day_style(day)) for day in week))
            for week in statistics.calendar(self._stats, self._today)
        )
        won, lost = _("won"), _("lost")
        legend = Content.assemble((f"[{won}]", "$hit"), "  ", (f"·{lost}·", "$miss"))
        legend += Content.assemble("  ", (_("studied") + statistics.STUDIED, "$accent"))
        return Content("\n").join([Content(statistics.weekdays()), *weeks, legend])
