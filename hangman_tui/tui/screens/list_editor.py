"""Where a list is typed, pasted or corrected."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.timer import Timer
from textual.widgets import Input, Select, TextArea

from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import all_languages
from hangman_tui.library.own import OwnList
from hangman_tui.library.readers import Reading
from hangman_tui.library.typed_list import as_typed, read_typed
from hangman_tui.notices import ListError, Topic
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import N_, _
from hangman_tui.text.notices import sentence
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel

# Beyond this, the text area takes seconds to open.
MOST_ENTRIES = 20_000
_PAUSE_SECONDS = 0.3


class ListEditor(BaseScreen[bool]):
    """Answers True when the player wants to save."""

    BINDINGS = [
        Binding("ctrl+s", "save", N_("Save")),
        Binding("tab", "app.focus_next", N_("Next")),
        Binding("escape", "leave", N_("Back")),
    ]

    def __init__(self, own: OwnList | None, deck: Deck | None) -> None:
        super().__init__()
        self._own = own
        self._entries = deck.entries if deck else []
        self._title = Input(
            own.name if own else "", _("The list's name"), max_length=MAX_ENTRY_LENGTH
        )
        languages = [(names.language(each.code), each.code) for each in all_languages()]
        options = [(_("Any language"), ""), *languages]
        self._language = Select(
            options, value=own.language if own else "", allow_blank=False, compact=True
        )
        example = "\n".join(
            [_("word - clue, one a line"), _("A line such as “Unit 1:” starts a part.")]
        )
        self._area = TextArea(as_typed(self._entries), placeholder=example, show_line_numbers=True)
        self._saved = self._draft()
        self._counter: Timer | None = None

    def trail(self) -> list[str]:
        return [_("My lists"), self._own.name if self._own else _("Type a new list")]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="editor"):
            yield Horizontal(self._title, self._language)
            yield self._area
            with Horizontal():
                yield TextLabel(id="status")
                yield KeyButton("", _("Save"), "save")

    def on_mount(self) -> None:
        self.set_focus(self._area if self._own else self._title)
        self._count()

    def _draft(self) -> tuple[str, str, str]:
        language = (
            self._language.value if self._language.is_mounted else self._own and self._own.language
        )
        return self._area.text, printable(self._title.value), str(language or "")

    def read(self) -> Reading:
        text, name, language = self._draft()
        name = name or _("My list")
        reading = read_typed(text, name, language or None, self._entries)
        if not reading.deck.entries:
            raise ListError(Topic.NOTHING_PLAYABLE)
        return reading

    def clean_paste(self, text: str) -> str:
        """The text area takes several lines, and the tabs of a spreadsheet's cells."""
        if self.focused is not self._area:
            return super().clean_paste(text)
        return "\n".join("\t".join(map(printable, line.split("\t"))) for line in text.splitlines())

    def on_input_submitted(self) -> None:
        self.set_focus(self._area)

    def on_text_area_changed(self) -> None:
        if self._counter:
            self._counter.stop()
        self._counter = self.set_timer(_PAUSE_SECONDS, self._count)

    def on_select_changed(self) -> None:
        self._count()

    def _count(self) -> None:
        try:
            reading = self.read()
            skips = map(lists.skipped, reading.skipped[:1])
            text = "\n".join(
                [f"{names.language(reading.deck.language)}: {lists.size(reading)}", *skips]
            )
        except ListError as error:
            text = sentence(error.notice) if self._area.text.strip() else ""
        self.query_one("#status", TextLabel).show(text)

    def action_save(self) -> None:
        self.answer(True)

    @property
    def changed(self) -> bool:
        return self._draft() != self._saved

    def question_before_quitting(self) -> str:
        return _("Leave without saving your changes?") if self.changed else ""
