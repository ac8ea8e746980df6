"""The clue, in large letters where the window has room for them."""

from rich.cells import cell_len

from hangman_tui.text import large_letters, sentences
from hangman_tui.tui.widgets.text_label import TextLabel, centred

# What the picture and the margins take of a wide window. See `.-wide.-tall #scene`.
_COLUMNS_BESIDE = 48
# What the bars, the keys, the news and one row of large tiles take of a tall one.
_LINES_BESIDE = 26
# Four lines of large letters and an emoji. More would take the eye from the word.
_MOST_LINES = 17


class Clue(TextLabel):
    def __init__(self) -> None:
        super().__init__(id="clue")
        self._clue = self._note = ""
        self._lines_taken = 0

    def show_clue(self, clue: str, note: str, lines_taken: int) -> None:
        """The `note` stands in for a missing clue. `lines_taken` are those of a scoreboard."""
        self._clue, self._note, self._lines_taken = clue, note, lines_taken
        self.fit()

    def fit(self) -> None:
        lines = self._large()
        self.set_class(bool(lines), "-large")
        self.show("\n".join(lines) or (sentences.clue(self._clue) if self._clue else self._note))

    def _large(self) -> list[str]:
        """Empty if it cannot be drawn whole. An emoji stays as it is, on a line above."""
        is_roomy = self.screen.has_class("-wide", "-tall") and not self.app.has_class("-ascii")
        if not (is_roomy and (words := self._clue.split())):
            return []
        picture = [words.pop(0)] if cell_len(words[0][0]) > 1 else []
        if not (words and large_letters.can_draw("".join(words))):
            return []
        width, height = self.app.size
        width, height = width - _COLUMNS_BESIDE, height - _LINES_BESIDE - self._lines_taken
        # A word or two could be taken for the answer, so they keep their label.
        labelled = large_letters.wrapped(sentences.clue(" ".join(words)).split(), width)
        wrapped = labelled if len(labelled) == 1 else large_letters.wrapped(words, width)
        drawn = [row for line in wrapped for row in line]
        lines = centred([*picture, *drawn])
        return (
            lines if len(lines) <= min(height, _MOST_LINES) and cell_len(lines[0]) <= width else []
        )
