"""A question over the screen that it is about."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from hangman_tui.text import names
from hangman_tui.text.i18n import N_
from hangman_tui.tui.screens.base import Dialog
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.text import Text

T = TypeVar("T")


class Answer(NamedTuple, Generic[T]):
    key: str
    label: str
    value: T
    # A second key that gives this answer.
    also: str = ""


class Question(Dialog[T]):
    """Is dismissed with an answer's value, or with None. Enter gives the first, harmless one."""

    BINDINGS = [Binding("escape", "dismiss", N_("Back"))]

    def __init__(self, text: str, answers: Sequence[Answer[T]], *, unasked: bool = False) -> None:
        super().__init__()
        self._text = text
        self._answers = answers
        if unasked:
            self.wait_to_be_seen()

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Text(self._text, id="question")
            numbered = self._answers[0].key.isdigit()
            with Container(classes="buttons -stacked" if numbered else "buttons"):
                for index, answer in enumerate(self._answers):
                    yield KeyButton(answer.key, answer.label, f"answer({index})", also=answer.also)

    def action_answer(self, index: int) -> None:
        self.dismiss(self._answers[index].value)


def confirmation(text: str, no: str, yes: str) -> Question[bool]:
    """The interface language's own keys are shown, and y and n work too."""
    refuse = Answer(names.answer_key("n"), no, False, also="n")
    return Question(text, [refuse, Answer(names.answer_key("y"), yes, True, also="y")])
