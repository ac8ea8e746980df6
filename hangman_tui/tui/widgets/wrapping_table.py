"""A table for reading whose cells wrap, which those of Textual's own table do not."""

from collections.abc import Sequence

from rich.console import Group, JustifyMethod
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text
from textual.widget import Widget


class WrappingTable(Widget):
    """A cell's lines after the first are a quiet note to it. No cell is markup."""

    COMPONENT_CLASSES = {"table--header", "table--note"}

    def __init__(self, rows: Sequence[Sequence[object]], headings: Sequence[object]) -> None:
        super().__init__()
        self._rows = rows
        self._headings = list(map(str, headings))

    def render(self) -> Table:
        columns = []
        for place, heading in enumerate(self._headings):
            numbers = all(isinstance(row[place], int | float) for row in self._rows)
            justify: JustifyMethod = "right" if numbers else "left"
            columns.append(Column(Text(heading), justify=justify, overflow="fold"))
        header = self.get_component_rich_style("table--header")
        table = Table(*columns, box=None, expand=True, collapse_padding=True, header_style=header)
        for row in self._rows:
            table.add_row(*map(self._cell, row))
        return table

    def _cell(self, value: object) -> Text | Group:
        first, _newline, note = str(value).partition("\n")
        quiet = Text(note, self.get_component_rich_style("table--note"))
        return Group(Text(first), Padding.indent(quiet, 2)) if note else Text(first)
