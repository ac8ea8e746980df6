"""A table for reading, whose cells are never markup."""

from collections.abc import Sequence

from rich.console import JustifyMethod
from rich.text import Text
from textual.widgets import DataTable


class Table(DataTable[Text], can_focus=False):
    def __init__(
        self,
        rows: Sequence[Sequence[object]] = (),
        headings: Sequence[str] = (),
        *,
        dense: bool = False,
    ) -> None:
        """A dense table has one space between its columns, not two."""
        super().__init__(show_cursor=False, cell_padding=0 if dense else 1)
        self._first = rows, headings

    def on_mount(self) -> None:
        self.show(*self._first)

    def show(self, rows: Sequence[Sequence[object]], headings: Sequence[str] = ()) -> None:
        self.clear(columns=True)
        self.show_header = bool(headings)
        self.add_columns(*map(self._cell, headings or [""] * max(map(len, rows), default=0)))
        self.add_rows([self._cell(value) for value in row] for row in rows)

    def _cell(self, value: object) -> Text:
        text = value if isinstance(value, Text) else str(value)
        justify: JustifyMethod = "right" if isinstance(value, int) else "left"
        return Text.assemble("" if self.cell_padding else " ", text, justify=justify, no_wrap=True)
