"""A question whose answer is typed."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Input

from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import Dialog
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel


class Prompt(Dialog[str]):
    """Is dismissed with the text, or with None."""

    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("escape", "dismiss", N_("Back"))]

    def __init__(self, question: str, suggestion: str) -> None:
        super().__init__()
        self._question = question
        self._field = Input(suggestion)

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield TextLabel(self._question, id="question")
            yield self._field
            with Container(classes="buttons"):
                yield KeyButton("Enter", _("Done"), "submit")

    def on_input_submitted(self) -> None:
        self.action_submit()

    def action_submit(self) -> None:
        self.dismiss(self._field.value.strip())
