"""Shows how a file was read, and lets the player put that right before it is added."""

import codecs
from enum import Enum, auto
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Vertical, VerticalGroup
from textual.content import Content
from textual.widgets import Select

from hangman_tui.library.cleaning import printable
from hangman_tui.library.languages import all_languages
from hangman_tui.library.readers import Reading, preview_list
from hangman_tui.library.readers.decoding import code_pages
from hangman_tui.library.readers.sheet import NONE, Choices
from hangman_tui.notices import ListError, Notice, Topic
from hangman_tui.text import lists, names, notices
from hangman_tui.text.i18n import N_, _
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


def _options(name: str, found: str) -> dict[str, str]:
    """The values of a control, with their labels."""
    if name == "language":
        usual = {each.code: names.language(each.code) for each in all_languages()}
    elif name == "header":
        usual = {"yes": _("yes"), "no": _("no")}
    elif name == "separator":
        usual = {
            "\t": "Tab",
            **{sign: sign for sign in (",", ";", "|", " - ", ":")},
            NONE: _("None"),
        }
    else:
        pages = (codecs.lookup(page).name for page in ("utf-8", "utf-16", *code_pages()))
        usual = {page: page for page in pages}
    return {_AUTOMATIC: _("Automatic"), **usual} | ({} if found in ("", *usual) else {found: found})


class ImportAction(Enum):
    ADD = auto()
    DETAILS = auto()


class ListImport(BaseScreen[tuple[ImportAction, Reading] | None]):
    AUTO_FOCUS = "#add"
    BINDINGS = [
        Binding("escape", "leave", N_("Back")),
        Binding("1", "next_column('word')", N_("Words")),
        Binding("2", "next_column('clue')", N_("Clues")),
        *(Binding(key, f"next_value('{x}')", show=False) for x, (key, _label) in _CONTROLS.items()),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._choices = Choices()
        # The latest that could be read, and whether it is of the present choices.
        self._reading: Reading | None = None
        self._current = False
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
        self._read_with(self._choices)

    def _read_with(self, choices: Choices) -> None:
        self._choices, self._current = choices, False
        self.query_one("#status", TextLabel).show(_("Reading the list") + "…")
        self._read(choices)

    @work(thread=True)
    def _read(self, choices: Choices) -> None:
        try:
            self.call_later(self._show, choices, preview_list(self._path, choices))
        except ListError as error:
            self.call_later(self._refuse, choices, error.notice)

    def _refuse(self, choices: Choices, notice: Notice) -> None:
        if choices is self._choices:
            self.query_one(Table).show([])
            self.query_one(Table).border_title = None
            self.query_one("#status", TextLabel).show(
                Content.styled(notices.sentence(notice), "$miss")
            )
            self.query_one("#add").display = False
            self.query_one("#details").display = self._current

    async def _show(self, choices: Choices, reading: Reading) -> None:
        if choices is not self._choices:
            return
        self._reading, self._current = reading, True
        layout, entries = reading.layout, reading.deck.entries
        self._offer("language", reading.deck.language)
        self._offer("header", choices.header or ("yes" if layout.has_header else "no"))
        self._offer("separator", layout.separator or _AUTOMATIC)
        self._offer("encoding", layout.encoding or _AUTOMATIC)
        for name in ("separator", "encoding"):
            # A workbook has neither.
            self.query_one(f"#{name}").disabled = layout.encoding is None
        await self.query_one(FileTable).show(reading)
        table = self.query_one(Table)
        table.show([(e.text, e.category, e.clue, e.example) for e in entries[:_ENTRIES_SHOWN]])
        table.border_title = Content(lists.size(reading))
        self.query_one("#status", TextLabel).show(lists.doubts_in_brief(reading))
        self.query_one("#add").display = self.query_one("#details").display = True
        if not entries:
            self._refuse(choices, Notice(Topic.NOTHING_PLAYABLE))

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
            self._read_with(choices.without_columns() if name == "separator" else choices)

    @on(FileTable.RoleChosen)
    def _give_role(self, event: FileTable.RoleChosen) -> None:
        if self._reading:
            columns = self._reading.layout.columns
            self._read_with(self._choices.with_role(columns, event.place, event.role))

    def action_next_column(self, role: str) -> None:
        if not self._reading:
            return
        columns = self._reading.layout.columns
        at, count = getattr(columns, role), len(columns.names)
        later = [n for n in range(0 if at is None else at + 1, count) if n != columns.word]
        if role == "word":
            self._read_with(self._choices.with_role(columns, (columns.word + 1) % count, role))
        elif later or at is not None:
            chosen = (later[0], role) if later else (at, "ignored")
            self._read_with(self._choices.with_role(columns, *chosen))

    def action_add(self) -> None:
        if self._reading and self._current:
            self.answer((ImportAction.ADD, self._reading))

    def action_details(self) -> None:
        if self._reading:
            self.answer((ImportAction.DETAILS, self._reading))
