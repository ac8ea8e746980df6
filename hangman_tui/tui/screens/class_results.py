"""A lesson's words from the hardest to the easiest, and each pupil's result."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalGroup

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.results import Results
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.library.spreadsheet import Rows
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.bars import TopBar
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.table import WrappingTable
from hangman_tui.tui.widgets.text_label import TextLabel


def _with_notes(table: Rows) -> WrappingTable:
    """The last column, a list of names or of words, goes under the first."""
    (*headings, about), *rows = table
    noted = [(f"{first}\n{about}: {last}" if last else first, *rest) for first, *rest, last in rows]
    return WrappingTable(noted, headings)


class ResultsAction(Enum):
    SAVE = auto()
    HARDEST = auto()


class ClassResults(Page[ResultsAction | None]):
    BINDINGS = [Binding("escape,enter", "leave", N_("Back"))]

    def __init__(self, saved: SavedClass, results: Results, points_shown: bool) -> None:
        super().__init__()
        self._saved = saved
        self._results = results
        self._points_shown = points_shown

    def trail(self) -> list[str]:
        return [*wording.trail(self._saved, self._results.lesson), _("Results")]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        with Grid(id="class-keys"):
            yield BoardButton("s", _("Save as a sheet"), "save")
            yield BoardButton("", "", "points", id="points-key")
            yield BoardButton("a", _("Play the hardest again"), "hardest", id="hardest-key")

    def compose_page(self) -> ComposeResult:
        words, pupils = self._results.table_of_words(), self._results.table_of_pupils()
        for trouble in wording.troubles(self._results.standings):
            yield TextLabel(trouble, classes="trouble")
        yield TextLabel(wording.words_heading(), classes="heading")
        with VerticalGroup(id="with-names"):
            yield _with_notes(words)
            yield TextLabel(_("Pupils"), classes="heading")
            yield _with_notes(pupils)
        with VerticalGroup(id="without-names"):
            headings, *rows = (row[:-1] for row in words)
            yield WrappingTable(rows, headings)

    def on_mount(self) -> None:
        lesson = self._results.lesson
        self.query_one(TopBar).corner = str(lesson.date) if self._saved.has_ended(lesson) else ""
        self._show_choice()

    def _show_choice(self) -> None:
        """Hiding the points hides all that tells how one pupil did."""
        self.query_one("#with-names").display = self._points_shown
        self.query_one("#without-names").display = not self._points_shown
        self.query_one("#points-key", BoardButton).name_it(
            "p", wording.points_key(self._points_shown)
        )

    def action_points(self) -> None:
        self._points_shown = not self._points_shown
        self._show_choice()

    def action_hardest(self) -> None:
        self.answer(ResultsAction.HARDEST)

    def action_save(self) -> None:
        self.answer(ResultsAction.SAVE)
