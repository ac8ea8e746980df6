"""The game's name, which opens like a secret."""

from rich.segment import Segment

from hangman_tui.tui.widgets.masked_word import MaskedWord, Tile, TileSize

_NAME = "HANGMAN"
# The last is guessed first.
_GUESSES = "GHMNA"
_PIXELS = {
    "H": "#...# #...# #...# ##### #...# #...# #...#",
    "A": ".###. #...# #...# ##### #...# #...# #...#",
    "N": "#...# ##..# #.#.# #.#.# #..## #...# #...#",
    "G": ".###. #...# #.... #.### #...# #...# .###.",
    "M": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def _large_letter(letter: str, lines: int) -> list[str]:
    """In seven lines a pixel is two cells wide. In three it is half a cell high."""
    rows = _PIXELS[letter].split()
    if lines >= len(rows):
        return [row.replace("#", "██").replace(".", "  ") for row in rows]
    del rows[-2]
    pairs = (zip(rows[n], rows[n + 1], strict=True) for n in (0, 2, 4))
    return ["".join(_HALVES[above + below] for above, below in pair) for pair in pairs]


class Banner(MaskedWord):
    def on_mount(self) -> None:
        self.run_frames(len(_GUESSES), 0.12)

    def redraw(self) -> None:
        hidden = _GUESSES[: self.frame]
        self.tiles = [Tile("_", "hidden") if c in hidden else Tile(c, "open") for c in _NAME]
        super().redraw()

    def draw_tile(self, tile: Tile, size: TileSize) -> list[list[Segment]]:
        rows = super().draw_tile(tile, size)
        if tile.look == "open" and size.height > 3 and not self.app.has_class("-outlines"):
            style = self.style_of("word--open")
            lines = _large_letter(tile.text, size.height - 2)
            for y, line in enumerate(lines, (size.height - len(lines)) // 2):
                rows[y] = [Segment(line.center(size.width), style)]
        return rows
