"""Shows what was understood of a file, and lets the player correct it before it is added."""

from pathlib import Path

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Select

from hangman_tui.library.cleaning import printable
from hangman_tui.library.languages import all_languages
from hangman_tui.library.readers import Reading, read_list
from hangman_tui.library.readers.sheet import Choices
from hangman_tui.notices import ListError, Notice
from hangman_tui.text import lists, names, notices
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui import messages
from hangman_tui.tui.screens.base import BaseScreen, typed
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.table import Table
from hangman_tui.tui.widgets.text import Text

_ENTRIES_SHOWN = 200
_KEYS = {"1": "column", "2": "clue_column", "3": "language"}


class ListPreview(BaseScreen[None]):
    AUTO_FOCUS = "#add"
    BINDINGS = [Binding("escape", "dismiss", N_("Back"))]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._choices = Choices()
        self._reading: Reading | None = None
        self._values: dict[str, list[str]] = {name: [""] for name in _KEYS.values()}

    def trail(self) -> list[str]:
        return [_("Add a list"), printable(self._path.name)]

    def compose_body(self) -> ComposeResult:
        labels = _("Column of the words"), _("Column of the clues"), _("Language of the words")
        with Vertical(id="preview"):
            yield Table()
            yield Text(id="status")
            for (key, name), label in zip(_KEYS.items(), labels, strict=True):
                with HorizontalGroup(classes="setting"):
                    yield Text(Content.assemble((key, "bold"), "  ", label), classes="name")
                    yield Select([("", "")], allow_blank=False, compact=True, id=name)
            with Container(classes="buttons"):
                yield KeyButton("a", _("Add"), "add", id="add")
                yield KeyButton("d", _("Details"), "details", id="details")

    def on_mount(self) -> None:
        self._offer("language", {each.code: names.language(each.code) for each in all_languages()})
        self._read_again()

    def _read_again(self) -> None:
        self._reading = None
        self.query_one("#status", Text).show(_("Reading the list") + "…")
        self._read(self._choices)

    @work(thread=True)
    def _read(self, choices: Choices) -> None:
        try:
            self.call_later(self._show, choices, read_list(self._path, choices))
        except ListError as error:
            error.notice.subject = ""
            self.call_later(self._show, choices, error.notice)

    def _show(self, choices: Choices, result: Reading | Notice) -> None:
        if choices is not self._choices:
            return
        self._reading = reading = None if isinstance(result, Notice) else result
        self.query_one("#add").display = bool(reading)
        self.query_one("#details").display = bool(reading and (reading.skipped or reading.assumed))
        entries = reading.deck.entries[:_ENTRIES_SHOWN] if reading else []
        self.query_one(Table).show([(entry.text, entry.clue) for entry in entries])
        status = self.query_one("#status", Text)
        if isinstance(result, Notice):
            status.show(Content.styled(notices.sentence(result), "$miss"))
            return
        doubts = " ".join(lists.doubts(result, 1)[:2])
        status.show(Content.assemble((lists.size(result), "bold"), "  ", (doubts, "$quiet")))
        columns = {str(number): name for number, name in enumerate(result.columns.names, 1)}
        clue = result.columns.clue
        self._offer("column", columns, str(result.columns.word + 1))
        self._offer(
            "clue_column", columns | {"none": _("None")}, "none" if clue is None else str(clue + 1)
        )
        with self.prevent(Select.Changed):
            self.query_one("#language", Select).value = result.deck.language

    def _offer(self, name: str, labels: dict[str, str], chosen: str = "") -> None:
        select = self.query_one(f"#{name}", Select)
        self._values[name] = list(labels)
        with self.prevent(Select.Changed):
            select.set_options((Content(label), value) for value, label in labels.items())
            select.value = chosen or self._values[name][0]

    def on_key(self, event: events.Key) -> None:
        """A choice's digit steps it to its next value."""
        if name := _KEYS.get(typed(event)):
            select, values = self.query_one(f"#{name}", Select), self._values[name]
            select.value = values[(values.index(str(select.value)) + 1) % len(values)]

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.value and event.value == event.select.value and self._values["column"] != [""]:
            changes = {event.select.id or "": str(event.value)}
            self._choices = self._choices._replace(**changes)
            if "column" in changes:
                self._choices = self._choices._replace(clue_column=None)
            self._read_again()

    def action_add(self) -> None:
        if self._reading:
            self.post_message(messages.ListAccepted(self._reading.deck))

    def action_details(self) -> None:
        if self._reading:
            self.post_message(messages.ShowText(_("Details"), lists.doubts(self._reading, 500)))
