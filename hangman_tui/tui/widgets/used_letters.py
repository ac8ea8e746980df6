"""The letters that were found, and those that were missed."""

from textual.content import Content

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.state import GameState
from hangman_tui.text import sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.widgets.text_label import TextLabel


class UsedLetters(TextLabel):
    def show_state(self, state: GameState, alphabet: Alphabet) -> None:
        letters = " ".join(alphabet.upper(state.hits + state.hinted))
        found = _("Found: {letters}", letters=letters) if letters else ""
        missed = sentences.missed(state, alphabet) if state.misses else ""
        # The found letters also show in the word, so they give way first.
        if len(found + missed) + 3 > self.size.width and missed:
            found = ""
        between = "   " if found and missed else ""
        self.show(Content.assemble((found, "$hit"), between, (missed, "$miss")), layout=False)
