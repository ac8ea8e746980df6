"""A class's marks, with a row for each pupil and a column for each lesson."""

from rich.cells import cell_len
from rich.text import Text
from textual.content import Content
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.tui.widgets.pupil_table import shortened

_WIDEST_NAME = 20
_WIDEST_MARK = len("100")
_PADDING = 2


class MarkTable(DataTable[Text]):
    def __init__(self, book: MarkBook, start: Coordinate) -> None:
        super().__init__(fixed_columns=1)
        self.border_title = Content(wording.marks_heading())
        self._rows = book.table(range(1, len(book.lessons) + 1))
        self._start = start
        self._name_width = 0

    @property
    def place(self) -> Coordinate:
        """Where the cursor is, or will be once the table is filled."""
        return self.cursor_coordinate if self.row_count else self._start

    def on_resize(self) -> None:
        width = min(max(cell_len(str(row[0])) for row in self._rows), _WIDEST_NAME)
        # The names take what is left of a column, as a part of one would show 100 as 00.
        width += (self.scrollable_content_region.width - width - _PADDING) % (
            _WIDEST_MARK + _PADDING
        )
        place = self.place
        if width != self._name_width:
            self._name_width = width
            self._fill()
        self.move_cursor(row=place.row, column=place.column)

    def _fill(self) -> None:
        (heading, *numbers), *rows = self._rows
        self.clear(columns=True)
        self.add_column(Text(str(heading)), width=self._name_width)
        for number in numbers:
            self.add_column(Text(str(number), justify="right"), width=_WIDEST_MARK)
        for name, *marks in rows:
            cells = (Text("" if mark is None else str(mark), justify="right") for mark in marks)
            self.add_row(shortened(str(name), self._name_width), *cells)
