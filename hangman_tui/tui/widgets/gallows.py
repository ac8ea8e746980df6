"""The gallows, and the lives under it."""

from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.geometry import Region
from textual.reactive import reactive
from textual.strip import Strip

from hangman_tui.game.match import Figure
from hangman_tui.text import pictures, sentences
from hangman_tui.tui.widgets.drawn import Drawn
from hangman_tui.tui.widgets.text_label import TextLabel

_TONES = ("wood", "rope", "ground", "figure", "free", "snow", "hat", "water", "sun", "hurt")
_SHAKE = (0, 1, -1)
_SPARKS = (("*", "sun"), ("+", "free"), (".", "water"), ("*", "hurt"))
_SPARK_FRAMES = 8
_MOST_HEARTS = 10
_MOST_SPACED_HEARTS = 6


class Gallows(Drawn):
    """The picture, as large as its room allows. It shakes at a miss, and sparkles at a win."""

    COMPONENT_CLASSES = {f"gallows--{tone}" for tone in _TONES}

    # How far the picture has come. See `pictures.step`.
    step = reactive(0)
    picture = reactive(pictures.PICTURES[0])

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[pictures.Cell]] = []
        self._won = False

    def show(self, figure: Figure, *, moved: bool) -> None:
        """`moved` is whether the snapshot comes from a move, and not from a new round."""
        before, self.step, self._won = self.step, pictures.step(figure), figure.won
        if not moved:
            self.run_frames(0)
        elif figure.won:
            self.run_frames(_SPARK_FRAMES, 0.14)
        elif self.step != before:
            self.run_frames(len(_SHAKE) - 1)

    def render_lines(self, crop: Region) -> list[Strip]:
        width, height = self.size
        drawings = pictures.drawings(self.picture)
        fitting = (d for d in drawings[::-1] if d.width <= width and d.height <= height)
        self._rows = next(fitting, drawings[0]).at(self.step)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        # The picture stands on the bottom of the widget.
        y -= max(height - len(self._rows), 0)
        drawn = self._rows[y] if 0 <= y < len(self._rows) else []
        left = (width - len(drawn)) // 2
        if self.frame and not self._won:
            left += _SHAKE[self.frame]
            drawn = [(char, "hurt" if tone in ("figure", "snow") else tone) for char, tone in drawn]
        cells = ([(" ", "")] * left + drawn + [(" ", "")] * width)[:width]
        if self._won:
            cells = self._with_sparks(cells, y)
        return Strip(
            Segment("".join(char for char, _tone in run), self._style(tone))
            for tone, run in groupby(cells, lambda cell: cell[1])
        )

    def _with_sparks(self, cells: list[pictures.Cell], y: int) -> list[pictures.Cell]:
        """A scatter that keeps clear of the drawing, moves with each frame, and lingers thinly."""
        row, sparsity = y + self.frame, 19 if self.frame else 43
        sparked = list(cells)
        for x in range(len(cells)):
            scatter = (x * x * 7 + row * row * 11 + x * row * 5 + x * 3) % sparsity
            nearby = cells[max(x - 2, 0) : x + 3]
            if scatter < len(_SPARKS) and all(char == " " for char, _tone in nearby):
                sparked[x] = _SPARKS[scatter]
        return sparked

    def _style(self, tone: str) -> Style:
        return self.style_of(f"gallows--{tone}") if tone else self.ground


class Lives(TextLabel):
    """The lives as hearts, and as a number."""

    def show_figure(self, figure: Figure) -> None:
        left = figure.left
        shown = figure.lives if figure.lives <= _MOST_HEARTS else 1
        hearts = [("♥", "$miss") if n < left else ("♡", "$quiet") for n in range(shown)]
        between = Content(" " if figure.lives <= _MOST_SPACED_HEARTS else "")
        row = between.join(Content.styled(*heart) for heart in hearts)
        self.show(Content.assemble(row, "\n", sentences.lives(left)), layout=False)
