"""The letters and answers that were tried in vain. Letters that were found stand in the word."""

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.state import GameState
from hangman_tui.text import sentences
from hangman_tui.tui.widgets.text_label import TextLabel


class UsedLetters(TextLabel):
    def show_state(self, state: GameState, alphabet: Alphabet) -> None:
        self.show(sentences.missed(state, alphabet) if state.wrong else "", layout=False)
