"""A class's marks, with a row for each pupil and a column for each lesson."""

from enum import StrEnum, auto

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.pupil_table import shortened
from hangman_tui.tui.widgets.text_label import TextLabel

_WIDEST_NAME = 20
_WIDEST_MARK = len("100")


class MarksAction(StrEnum):
    RESULTS = auto()
    PUPIL = auto()
    SAVE = auto()
    HARDEST = auto()


class MarkBookScreen(BaseScreen[MarksAction | None]):
    AUTO_FOCUS = "DataTable"
    BINDINGS = [Binding("escape", "leave", N_("Back"))]

    def __init__(self, book: MarkBook, cursor: Coordinate | None = None) -> None:
        """Without a `cursor`, it starts on the latest lesson."""
        super().__init__()
        self._book = book
        self._table = DataTable[Text](fixed_columns=1, id="mark-table")
        self.cursor = cursor or Coordinate(0, len(book.lessons))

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
        table, count = self._table, len(self._book.lessons)
        table.border_title = Content(wording.marks_heading())
        (heading, *numbers), *rows = self._book.table(range(1, count + 1))
        names = [str(heading), *(str(row[0]) for row in rows)]
        width = min(max(map(cell_len, names)), _WIDEST_NAME)
        table.add_column(Text(str(heading)), width=width)
        for number in numbers:
            table.add_column(Text(str(number), justify="right"), width=_WIDEST_MARK)
        for name, *marks in rows:
            cells = (Text("" if mark is None else str(mark), justify="right") for mark in marks)
            table.add_row(shortened(str(name), width), *cells)
        table.move_cursor(row=self.cursor.row, column=self.cursor.column)
        self._name_the_lesson()

    def on_data_table_cell_highlighted(self) -> None:
        self.cursor = self._table.cursor_coordinate
        self._name_the_lesson()

    def _name_the_lesson(self) -> None:
        number = max(self.cursor.column, 1)
        self.query_one("#lesson", TextLabel).show(wording.lesson_line(number, self.lesson))

    @property
    def lesson(self) -> Lesson:
        return self._book.lessons[max(self.cursor.column, 1) - 1]

    @property
    def pupil(self) -> Pupil | None:
        return self._book.rows[self._table.cursor_row].pupil if self._book.rows else None

    def on_data_table_cell_selected(self) -> None:
        self.answer(MarksAction.RESULTS if self.cursor.column else MarksAction.PUPIL)

    def on_button_pressed(self, event: KeyButton.Pressed) -> None:
        self.answer(MarksAction(event.button.id or ""))
