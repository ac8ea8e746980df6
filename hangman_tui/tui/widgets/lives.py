"""The lives as hearts, and as a number."""

from textual.content import Content

from hangman_tui.engine.state import GameState, Outcome
from hangman_tui.text import sentences
from hangman_tui.tui.widgets.text_label import TextLabel

_MOST_HEARTS = 10
_MOST_SPACED_HEARTS = 6


class Lives(TextLabel):
    def show_state(self, state: GameState) -> None:
        left = 0 if state.outcome is Outcome.GAVE_UP else state.lives_left
        shown = state.lives if state.lives <= _MOST_HEARTS else 1
        hearts = [("♥", "$miss") if n < left else ("♡", "$quiet") for n in range(shown)]
        between = Content(" " if state.lives <= _MOST_SPACED_HEARTS else "")
        row = between.join(Content.styled(*heart) for heart in hearts)
        self.show(Content.assemble(row, "\n", sentences.lives(left)), layout=False)
