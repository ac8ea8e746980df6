"""Where a list is typed, pasted or corrected."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.timer import Timer
from textual.widgets import Input, Select, TextArea

from hangman_tui.importing.editing import Editing
from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable, printable_lines
from hangman_tui.library.languages import all_languages
from hangman_tui.notices import N_, ListError
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import _, sentence
from hangman_tui.tui.screens.base import BaseScreen, Quit
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel

_PAUSE_SECONDS = 0.3


class EditorAnswer(Enum):
    SAVE = auto()
    # The typing has paused, so it is time to keep the draft.
    PAUSED = auto()


class ListEditor(BaseScreen[EditorAnswer | Quit | None]):
    """Keeps `editing.draft` as the player sees it, and leaves all writing to its task."""

    ANSWERS_QUIT = True
    BINDINGS = [
        Binding("ctrl+s", "save", N_("Save")),
        Binding("tab", "app.focus_next", N_("Next")),
        Binding("escape", "leave", N_("Back")),
    ]

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        draft = editing.draft
        self._title = Input(draft.name, _("The list's name"), max_length=MAX_ENTRY_LENGTH)
        languages = [(names.language(each.code), each.code) for each in all_languages()]
        options = [(_("Any language"), ""), *languages]
        self._language = Select(options, value=draft.language, allow_blank=False, compact=True)
        options = [(_("Automatic"), ""), *languages]
        self._meanings = Select(options, value=draft.meanings, allow_blank=False, compact=True)
        example = "\n".join(lists.how_to_type())
        self._area = TextArea(draft.text, placeholder=example, show_line_numbers=True)
        self._pause: Timer | None = None

    def trail(self) -> list[str]:
        own = self._editing.own
        return [_("My lists"), own.name if own else _("Type a new list")]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="editor"):
            yield Horizontal(self._title, self._language)
            if self._editing.own and self._editing.own.reverse:
                yield Horizontal(
                    TextLabel(_("Language of meanings")), self._meanings, id="meanings"
                )
            yield self._area
            with Horizontal():
                yield TextLabel(id="status")
                yield KeyButton("", _("Save"), "save")

    def on_mount(self) -> None:
        self.set_focus(self._area if self._title.value or self._area.text else self._title)
        if self._editing.is_changed:
            self._area.move_cursor(self._area.document.end)
        self._count()

    def clean_paste(self, text: str) -> str:
        return printable_lines(text) if self.focused is self._area else super().clean_paste(text)

    def on_input_submitted(self) -> None:
        self.set_focus(self._area)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._change(name=printable(event.value))

    def on_select_changed(self, event: Select.Changed) -> None:
        field = "meanings" if event.select is self._meanings else "language"
        self._change(**{field: str(event.value)})

    def on_text_area_changed(self) -> None:
        self._change(text=self._area.text)

    def _change(self, **fields: str) -> None:
        before = self._editing.draft
        self._editing.draft = before._replace(**fields)
        # A field also reports the value that it starts with.
        if self._editing.draft != before:
            if self._pause:
                self._pause.stop()
            self._pause = self.set_timer(_PAUSE_SECONDS, self._after_pause)

    def _after_pause(self) -> None:
        self.answer(EditorAnswer.PAUSED)
        self._count()

    def _count(self) -> None:
        try:
            reading = self._editing.read()
            size = f"{names.language(reading.deck.language)}: {lists.size(reading)}"
            text = "\n".join([size, *map(lists.skipped, reading.skipped[:1])])
        except ListError as error:
            text = sentence(error.notice) if self._area.text.strip() else ""
        self.query_one("#status", TextLabel).show(text)

    def action_save(self) -> None:
        self.answer(EditorAnswer.SAVE)
