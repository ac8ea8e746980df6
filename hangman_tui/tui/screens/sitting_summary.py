"""The end of a sitting: what was learnt, and what comes tomorrow."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Container, VerticalGroup

from hangman_tui.notices import N_
from hangman_tui.study.sitting import SittingReport
from hangman_tui.text import names, study
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import MY_WORDS, ShowMyWords
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.table import WrappingTable
from hangman_tui.tui.widgets.text_label import TextLabel


class AfterSitting(Enum):
    MORE = auto()
    QUIT = auto()


class SittingSummary(Page[AfterSitting | ShowMyWords | None]):
    BINDINGS = [Binding("escape,enter", "leave", N_("Menu")), MY_WORDS]

    def __init__(self, report: SittingReport) -> None:
        super().__init__()
        self._report = report

    def trail(self) -> list[str]:
        return [names.mode("study"), _("Summary")]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        with Container(classes="buttons"):
            if self._report.has_more:
                yield BoardButton("f", _("Five more"), "more")
            yield BoardButton(names.answer_key("n"), _("Quit"), "quit", also="n")
            yield BoardButton(names.answer_key("m"), _("Main menu"), "leave", also="m")

    def compose_page(self) -> ComposeResult:
        with Center(), VerticalGroup(id="rounds"):
            yield TextLabel(study.summary_heading(self._report), classes="heading")
            yield TextLabel("\n".join(study.summary_lines(self._report)), classes="paragraph")
            if rows := study.summary_rows(self._report):
                yield WrappingTable(rows, [_("Word"), _("Meaning"), ""])

    def action_more(self) -> None:
        self.answer(AfterSitting.MORE)

    def action_quit(self) -> None:
        self.answer(AfterSitting.QUIT)
