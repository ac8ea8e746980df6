"""A class's marks and its hardest words, and what a teacher can do from there."""

from enum import StrEnum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.coordinate import Coordinate

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.mark_table import MarkTable
from hangman_tui.tui.widgets.text_label import TextLabel


class MarksAction(StrEnum):
    RESULTS = auto()
    PUPIL = auto()
    SAVE = auto()
    HARDEST = auto()


class MarkBookScreen(BaseScreen[MarksAction | None]):
    AUTO_FOCUS = "MarkTable"
    BINDINGS = [Binding("escape", "leave", N_("Back"))]

    def __init__(self, book: MarkBook, cursor: Coordinate | None = None) -> None:
        """Without a `cursor`, it starts on the latest lesson."""
        super().__init__()
        self._book = book
        self._table = MarkTable(book, cursor or Coordinate(0, len(book.lessons)))

    def trail(self) -> list[str]:
        return [self._book.saved.label, _("Mark book")]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="mark-book"):
            for trouble in wording.troubles(self._book.rows):
                yield TextLabel(trouble, classes="trouble")
            yield self._table
            yield TextLabel(id="lesson")
            hardest = wording.hardest_of_the_term(self._book, keeps_secrets=True)
            yield TextLabel(hardest, id="hardest-words", classes="quiet")
        with Grid(id="class-keys"):
            yield BoardButton("r", _("Results"), id=MarksAction.RESULTS)
            yield BoardButton("e", _("Edit the pupil"), id=MarksAction.PUPIL)
            yield BoardButton("s", _("Save as a sheet"), id=MarksAction.SAVE)
            yield BoardButton("a", _("Play the hardest"), id=MarksAction.HARDEST)

    def on_mount(self) -> None:
        self._name_the_lesson()

    @property
    def cursor(self) -> Coordinate:
        return self._table.place

    def on_data_table_cell_highlighted(self) -> None:
        self._name_the_lesson()

    def _name_the_lesson(self) -> None:
        number = max(self.cursor.column, 1)
        self.query_one("#lesson", TextLabel).show(wording.lesson_line(number, self.lesson))

    @property
    def lesson(self) -> Lesson:
        return self._book.lessons[max(self.cursor.column, 1) - 1]

    @property
    def pupil(self) -> Pupil | None:
        rows = self._book.rows
        return rows[min(self.cursor.row, len(rows) - 1)].pupil if rows else None

    def on_data_table_cell_selected(self) -> None:
        self.answer(MarksAction.RESULTS if self.cursor.column else MarksAction.PUPIL)

    def on_button_pressed(self, event: KeyButton.Pressed) -> None:
        self.answer(MarksAction(event.button.id or ""))
