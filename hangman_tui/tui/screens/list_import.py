"""Shows how a file was read, and lets the player put that right before it is added."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Vertical, VerticalGroup
from textual.content import Content
from textual.widgets import Select

from hangman_tui.importing.list_file import ListFile
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import ALL, Choices, Columns, with_columns, with_role
from hangman_tui.importing.weighing import Verdict, weigh
from hangman_tui.library.cleaning import printable
from hangman_tui.library.own import OwnList
from hangman_tui.notices import N_, ListError, Notice
from hangman_tui.text import lists
from hangman_tui.text.i18n import _, sentence
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.file_table import FileTable
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.table import Table
from hangman_tui.tui.widgets.text_label import TextLabel

_ENTRIES_SHOWN = 200
# The fields of `Choices` that have a control, with its key and its label.
_CONTROLS = {
    "language": ("3", N_("Language")),
    "header": ("4", N_("Header row")),
    "separator": ("5", N_("Separator")),
    "encoding": ("6", N_("Encoding")),
}
# Stands for a choice that is left to the reader.
_AUTOMATIC = ""
# A reading cannot be broken off, and several of a long file at once would fill the memory.
_READER = ThreadPoolExecutor(max_workers=1)


def _options(name: str, found: str) -> dict[str, str]:
    """The values of a control, with their labels."""
    usual = lists.values_of_choice(name)
    return {_AUTOMATIC: _("Automatic"), **usual} | ({} if found in ("", *usual) else {found: found})


class ImportAction(Enum):
    ADD = auto()
    DETAILS = auto()


class ListImport(BaseScreen[tuple[ImportAction, Reading] | Verdict | None]):
    """It answers with a `Verdict` if the file is in doubt, and waits to be told how to read it."""

    AUTO_FOCUS = "#add"
    BINDINGS = [
        Binding("escape", "leave", N_("Back")),
        Binding("1", "next_column('word')", N_("Words")),
        Binding("2", "next_column('clue')", N_("Clues")),
        *(Binding(key, f"next_value('{x}')", show=False) for x, (key, _label) in _CONTROLS.items()),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self, path: Path, old: OwnList | None) -> None:
        """`old` is the list that the file would replace, whose language and reading it keeps."""
        super().__init__()
        self._path = path
        self._choices = Choices(old.language if old else None)
        self._old = old
        # None while the file is being read, and if it cannot be.
        self._reading: Reading | None = None
        self._is_reading = False
        # What the player asked for while the file was being read.
        self._wanted: ImportAction | None = None
        # With the roles that were given since the last reading.
        self._columns: Columns | None = None
        self._shown = dict.fromkeys(_CONTROLS, _AUTOMATIC)

    def trail(self) -> list[str]:
        return [_("Add a list"), printable(self._path.name)]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="import"):
            with Grid(id="reading"):
                for name, (key, label) in _CONTROLS.items():
                    options = [(text, value) for value, text in _options(name, "").items()]
                    yield VerticalGroup(
                        TextLabel(Content.assemble((key, "bold"), " ", (_(label), "$quiet"))),
                        Select(options, allow_blank=False, compact=True, id=name),
                    )
            yield FileTable()
            yield Table()
            yield TextLabel(id="status")
            with Container(classes="buttons"):
                yield KeyButton("a", _("Add"), "add", id="add")
                yield KeyButton("d", _("Details"), "details", id="details")

    def on_mount(self) -> None:
        self.read_with(self._choices)

    def read_with(self, choices: Choices) -> None:
        self._choices, self._reading, self._is_reading = choices, None, True
        self.query_one("#status", TextLabel).show(_("Reading the list") + "…")
        self._read(choices)

    @work(exclusive=True)
    async def _read(self, choices: Choices) -> None:
        """Read the file in a thread. A newer choice cancels a reading that is still waiting."""
        try:
            reading = _READER.submit(weigh, ListFile(self._path), choices, self._old)
            self.call_later(self._show, choices, await asyncio.wrap_future(reading))
        except ListError as error:
            self.call_later(self._refuse, choices, error.notice)

    def _refuse(self, choices: Choices, notice: Notice) -> None:
        if choices is self._choices:
            self._is_reading, self._wanted = False, None
            self.query_one(Table).show([])
            self.query_one(Table).border_title = None
            self.query_one("#status", TextLabel).show(Content.styled(sentence(notice), "$miss"))
            self.query_one("#add").display = False
            self.query_one("#details").display = bool(self._reading)

    async def _show(self, choices: Choices, verdict: Verdict) -> None:
        if choices is not self._choices:
            return
        if verdict.is_in_doubt:
            # A key that was typed ahead must not add a list that nobody has seen.
            self._wanted = None
            self.answer(verdict)
            return
        reading = verdict.likeliest
        self._choices = choices = reading.choices
        first, document, entries = reading.tables[0], reading.document, reading.deck.entries
        self._reading, self._is_reading, self._columns = reading, False, first.columns
        self._offer("language", reading.deck.language)
        self._offer("header", choices.header or ("yes" if first.has_header else "no"))
        self._offer("separator", choices.separator or document.separator or _AUTOMATIC)
        self._offer("encoding", document.encoding or _AUTOMATIC)
        self.query_one("#separator").disabled = not reading.takes_separator
        self.query_one("#encoding").disabled = document.encoding is None
        await self.query_one(FileTable).show(reading)
        if not (self.query(Table) and self.query("#status") and self.query("#add")):
            # The game ended meanwhile.
            return
        table = self.query_one(Table)
        table.show([(e.text, e.category, e.clue, e.example) for e in entries[:_ENTRIES_SHOWN]])
        table.border_title = Content(lists.size(reading))
        self.query_one("#status", TextLabel).show(lists.doubts_in_brief(reading))
        self.query_one("#add").display = self.query_one("#details").display = True
        if reading.fault:
            self._refuse(choices, reading.fault)
        elif self._wanted:
            self._ask_for(self._wanted)

    def _offer(self, name: str, found: str) -> None:
        select = self.query_one(f"#{name}", Select)
        if found != self._shown[name]:
            self._shown[name] = found
            select.set_options((Content(x), value) for value, x in _options(name, found).items())
            select.value = found

    def action_next_value(self, name: str) -> None:
        if not (select := self.query_one(f"#{name}", Select)).disabled:
            values = list(_options(name, self._shown[name]))[1:]
            place = values.index(self._shown[name]) + 1 if self._shown[name] else 0
            select.value = values[place % len(values)]

    def on_select_changed(self, event: Select.Changed) -> None:
        name, value = event.select.id or "", str(event.value)
        # A Select also reports each value that `_offer` gives it.
        if event.value == event.select.value and value != self._shown[name]:
            self._shown[name] = value
            choices = self._choices._replace(**{name: value or None})
            self.read_with(with_columns(choices, None) if name == "separator" else choices)

    @on(FileTable.RoleChosen)
    def _take_role(self, event: FileTable.RoleChosen) -> None:
        self._give_role(event.place, event.role)

    def _give_role(self, place: int, role: str) -> None:
        if role == ALL:
            self.read_with(with_columns(self._choices, None)._replace(column=ALL))
        elif self._columns:
            self._columns = with_role(self._columns, place, role)
            self.read_with(with_columns(self._choices, self._columns))

    def action_next_column(self, role: str) -> None:
        if not (columns := self._columns):
            return
        at, count = getattr(columns, role), len(columns.names)
        later = [n for n in range(0 if at is None else at + 1, count) if n != columns.word]
        if role == "word":
            self._give_role((columns.word + 1) % count, role)
        elif later:
            self._give_role(later[0], role)
        elif at is not None:
            self._give_role(at, "ignored")

    def action_add(self) -> None:
        self._ask_for(ImportAction.ADD)

    def action_details(self) -> None:
        self._ask_for(ImportAction.DETAILS)

    def _ask_for(self, action: ImportAction) -> None:
        """Answer with the action, once the file has been read."""
        self._wanted = action if self._is_reading else None
        if self._reading and not (self._reading.fault and action is ImportAction.ADD):
            self.answer((action, self._reading))
