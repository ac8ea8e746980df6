"""A file's rows as a table, with the role of each column above it."""

from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, HorizontalScroll, Vertical
from textual.message import Message
from textual.widgets import DataTable, Select

from hangman_tui.importing.limits import MAX_COLUMNS
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import ALL, PAIRS, Use
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _

ROLES = {
    "word": N_("Word"),
    "clue": N_("Clue"),
    "example": N_("Example"),
    "category": N_("Category"),
    "gender": N_("Gender"),
    "ignored": N_("Ignored"),
    ALL: N_("Topic"),
}
_ROWS_SHOWN = 300
# With the table's padding, these are the widths that screens.tcss gives the roles.
_LINE_WIDTH, _CELL_WIDTH = 3, 15


def _roles_in_first_sheet(reading: Reading, width: int) -> list[str]:
    first = reading.tables[0]
    if first.columns.names == [ALL]:
        return [ALL] * width
    if first.columns.names == [PAIRS]:
        return [("word", "clue")[place % 2] for place in range(width)]
    found = {
        place + table.offset: role
        for table in reading.tables
        for role in ROLES
        if table.sheet is first.sheet and (place := getattr(table.columns, role, None)) is not None
    }
    return [found.get(place, "ignored") for place in range(width)]


class FileTable(HorizontalScroll, can_focus=False):
    @dataclass
    class RoleChosen(Message):
        place: int
        role: str

    def __init__(self) -> None:
        super().__init__()
        self._roles: list[str] = []

    def compose(self) -> ComposeResult:
        with Vertical():
            yield HorizontalGroup(id="roles")
            yield DataTable(show_header=False, show_cursor=False)

    async def show(self, reading: Reading) -> None:
        rows = reading.tables[0].sheet.rows[:_ROWS_SHOWN]
        width = min(max(len(cells) for _line, cells, _category in rows), MAX_COLUMNS)
        self._roles = _roles_in_first_sheet(reading, width)
        table = self.query_one(DataTable)
        await self._show_roles()
        table.clear(columns=True)
        for cells in (_LINE_WIDTH, *[_CELL_WIDTH] * width):
            table.add_column("", width=cells)
        headers = {line for line, use in reading.other_lines if use is not Use.CONTINUATION}
        quiet = self.app.theme_variables["quiet"]
        for place, texts, _category in rows:
            line = reading.document.line_of(place)
            style = "bold underline" if line in headers else ""
            shown = (
                Text(printable(x[:80]), style, no_wrap=True, overflow="ellipsis")
                for x in texts[:width]
            )
            table.add_row(
                Text(str(line), quiet, justify="right"), *shown, *[""] * (width - len(texts))
            )

    async def _show_roles(self) -> None:
        """Show each column's role. The controls are kept, so that the focus stays."""
        row = self.query_one("#roles")
        if len(row.children) != len(self._roles):
            options = [(_(label), role) for role, label in ROLES.items()]
            await row.remove_children()
            await row.mount_all(
                Select(options, value=role, allow_blank=False, compact=True) for role in self._roles
            )
        for select, role in zip(row.query(Select), self._roles, strict=True):
            select.value = role

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        selects = list(self.query(Select))
        # A Select also reports each value that `show` gives it.
        if event.select in selects and event.value == event.select.value:
            place = selects.index(event.select)
            if event.value != self._roles[place]:
                self._roles[place] = str(event.value)
                self.post_message(self.RoleChosen(place, str(event.value)))
