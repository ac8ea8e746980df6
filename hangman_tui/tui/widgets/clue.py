"""The clue, in large letters where the window has room for them."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from hangman_tui.text import large_letters, sentences
from hangman_tui.tui.widgets.text_label import TextLabel, centred

# What the picture and the margins take of a wide window. See `.-wide.-tall #scene`.
_COLUMNS_BESIDE = 48
# What the bars, the keys, the news and one row of large tiles take of a tall one.
_LINES_BESIDE = 26
# Four lines of large letters and an emoji. More would take the eye from the word.
_MOST_LINES = 17


# The board shows its clue again at every key.
@lru_cache(maxsize=1)
def _large(clue: str, labelled: str, width: int, height: int) -> Sequence[str]:
    """Draw a clue in large letters, or give no lines if it does not fit or cannot be drawn."""
    words = clue.split()
    # An emoji stays as it is, on a line above.
    picture = [words.pop(0)] if cell_len(words[0][0]) > 1 else []
    if not (words and large_letters.can_draw("".join(words))):
        return []
    # A word or two could be taken for the answer, so they keep their label.
    wrapped = large_letters.wrapped((x for x in labelled.split() if [x] != picture), width)
    if len(wrapped) > 1:
        wrapped = large_letters.wrapped(words, width)
    lines = centred([*picture, *(row for line in wrapped for row in line)])
    return lines if len(lines) <= height and cell_len(lines[0]) <= width else []


class Clue(TextLabel):
    def __init__(self) -> None:
        super().__init__(id="clue")

    def show_clue(self, clue: str, note: str, lines_taken: int) -> None:
        """The `note` stands in for a missing clue. `lines_taken` are those of a scoreboard."""
        text = sentences.clue(clue) if clue else note
        width, height = self.app.size
        room = width - _COLUMNS_BESIDE, min(height - _LINES_BESIDE - lines_taken, _MOST_LINES)
        is_roomy = self.screen.has_class("-wide", "-tall") and not self.app.has_class("-ascii")
        lines = _large(clue, text, *room) if clue and is_roomy else []
        self.set_class(bool(lines), "-large")
        self.show("\n".join(lines) or text)
