"""What the board and the duel's entry share: letters come from the keyboard or from the screen."""

from typing import TypeVar

from textual import events, on
from textual.binding import Binding

from hangman_tui.tui.screens.base import BaseScreen, typed
from hangman_tui.tui.widgets.alphabet import AlphabetKeys

T = TypeVar("T")


class AlphabetScreen(BaseScreen[T]):
    BINDINGS = [Binding("left,right,up,down", "reach_the_alphabet", show=False)]

    def take_letter(self, letter: str, *, from_keyboard: bool) -> None:
        raise NotImplementedError

    def on_key(self, event: events.Key) -> None:
        # The buttons' keys are bindings here, so the base class has nothing to look for.
        event.prevent_default()
        if (character := typed(event)) and event.key not in self.command_keys:
            event.stop()
            self.take_letter(character, from_keyboard=True)

    @property
    def command_keys(self) -> tuple[str, ...]:
        """The printable keys that are not typing."""
        return ()

    @on(AlphabetKeys.Pressed)
    def _take_pressed(self, event: AlphabetKeys.Pressed) -> None:
        self.take_letter(event.letter, from_keyboard=False)

    def action_reach_the_alphabet(self) -> None:
        self.set_focus(self.query_one(AlphabetKeys))
