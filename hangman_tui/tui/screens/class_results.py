"""A class's words from the hardest to the easiest, and each pupil's result."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalGroup

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.results import Standing, result_tables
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

    def __init__(self, saved: SavedClass, standings: list[Standing], points_shown: bool) -> None:
        super().__init__()
        self._saved = saved
        self._standings = standings
        self._points_shown = points_shown

    def trail(self) -> list[str]:
        return [self._saved.title, _("Results")]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        with Grid(id="class-keys"):
            yield BoardButton("s", _("Save as a sheet"), "save")
            yield BoardButton("", "", "points", id="points-key")
            yield BoardButton("a", _("Play the hardest again"), "hardest", id="hardest-key")

    def compose_page(self) -> ComposeResult:
        words, pupils = result_tables(self._saved, self._standings)
        for trouble in wording.troubles(self._standings):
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
        self.query_one(TopBar).corner = _("ended") if self._saved.ended else ""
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
