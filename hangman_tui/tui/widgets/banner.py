"""The game's name, which opens like a secret."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style

from hangman_tui.tui.widgets.masked_word import MaskedWord
from hangman_tui.tui.widgets.tile_layout import SMALL_SIZES, Tile, TileSize

_NAME = "HANGMAN"
# The last is guessed first.
_GUESSES = "GHMNA"
# The name has no accents, so its tiles can be lower than a secret's.
_ROWS = {TileSize(14, 9, 2, scale=2): range(2, 11), TileSize(9, 5, 2, scale=1): range(3, 11)}


class Banner(MaskedWord):
    def on_mount(self) -> None:
        self.run_frames(len(_GUESSES), 0.12)

    def redraw(self) -> None:
        hidden = _GUESSES[: self.frame]
        self.tiles = [Tile("_", "hidden") if c in hidden else Tile(c, "open") for c in _NAME]
        super().redraw()

    def sizes(self) -> Sequence[TileSize]:
        return SMALL_SIZES if self.app.has_class("-ascii") else (*_ROWS, *SMALL_SIZES)

    def draw_large_tile(self, tile: Tile, size: TileSize) -> list[list[Segment]]:
        lines = self.large_letter(tile, size, _ROWS[size])
        if len(lines) == size.height:
            return lines
        # Half a line above the letter matches the half that it has below.
        edge = " " if self.app.has_class("-outlines") else "▄"
        colour = Style(color=self.style_of(f"word--{tile.look}").bgcolor)
        return [[Segment(edge * size.width, self.ground + colour)], *lines]
