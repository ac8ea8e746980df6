"""The secret as letter tiles, as large as the room allows."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from hangman_tui.engine.alphabet import Alphabet, is_letter, split_cells
from hangman_tui.engine.state import GameState, Outcome
from hangman_tui.tui.widgets.drawn import Drawn

_WORD_BREAK = "•"
_WAVE_FRAMES = 8


class Tile(NamedTuple):
    text: str
    # One of hidden, open, new, won and unfound; or sign, for what is not a letter.
    look: str


class TileSize(NamedTuple):
    width: int
    height: int
    gap: int
    row_gap: int = 0


_SIZES = (
    TileSize(17, 9, 3),
    TileSize(13, 7, 2),
    TileSize(9, 5, 2),
    TileSize(7, 5, 1),
    TileSize(5, 3, 1),
    TileSize(3, 3, 1),
    TileSize(3, 1, 1, 1),
    TileSize(1, 3, 1),
    TileSize(1, 1, 1, 1),
    TileSize(1, 1, 1),
    TileSize(1, 1, 0),
)


def _tiles(state: GameState, alphabet: Alphabet) -> list[Tile]:
    # Python's `lower` knows that a last Σ is ς, and the alphabet knows its own pairs.
    own_pairs = {ord(capital): small for small, capital in alphabet.capitals.items()}
    answer = split_cells((state.answer or "").translate(own_pairs).lower())
    just_opened = state.guess if state.outcome in (Outcome.HIT, Outcome.HINT) else None
    tiles = []
    for place, cell in enumerate(state.cells):
        if cell is None:
            # Small and underlined, so that the mark does not rest on colour.
            tiles.append(Tile(answer[place], "unfound") if answer else Tile("_", "hidden"))
        elif not is_letter(cell):
            tiles.append(Tile(cell, "sign"))
        else:
            look = (
                "won" if state.won else "new" if alphabet.key_for(cell) == just_opened else "open"
            )
            tiles.append(Tile(alphabet.upper(cell), look))
    return tiles


def _width(tile: Tile, size: TileSize) -> int:
    if tile.text == " ":
        return 1 if size.gap == 0 else size.width + 2
    return cell_len(tile.text) if tile.look == "sign" else size.width


def _length(line: list[Tile], size: TileSize) -> int:
    return sum(_width(tile, size) + size.gap for tile in line) - size.gap


def _wrap(tiles: list[Tile], size: TileSize, width: int) -> list[list[Tile]]:
    """Lines that break between words, or after a hyphen. A word may overrun its line."""
    pieces: list[list[Tile]] = [[]]
    for tile in tiles:
        if tile.text == " ":
            pieces.append([])
        pieces[-1].append(tile)
        if tile.text == "-":
            pieces.append([])
    lines = [pieces[0]]
    for piece in filter(None, pieces[1:]):
        if _length(lines[-1] + piece, size) <= width:
            lines[-1] = lines[-1] + piece
        else:
            lines.append(piece[1:] if piece[0].text == " " else piece)
    return lines


def _lay_out(tiles: list[Tile], room: Size) -> tuple[TileSize, list[list[Tile]]]:
    """The largest tiles at which every word is whole. Only the smallest may break a word."""
    for size in _SIZES:
        lines = _wrap(tiles, size, room.width)
        height = len(lines) * (size.height + size.row_gap) - size.row_gap
        if height <= room.height and all(_length(line, size) <= room.width for line in lines):
            return size, lines
    width = max(room.width, 1)
    return _SIZES[-1], [tiles[start : start + width] for start in range(0, len(tiles), width)]


class MaskedWord(Drawn):
    COMPONENT_CLASSES = {
        f"word--{look}" for look in ("hidden", "open", "new", "won", "unfound", "sign", "bare")
    }

    def __init__(self) -> None:
        self.tiles: list[Tile] = []
        self._lines: list[Strip] = []
        super().__init__()

    def show(self, state: GameState, alphabet: Alphabet, *, moved: bool) -> None:
        """`moved` is whether the snapshot comes from a move, and not from a new round."""
        self.tiles = _tiles(state, alphabet)
        if moved and state.won:
            self.run_frames(_WAVE_FRAMES, 0.14)
        else:
            self.run_frames(int(moved and state.opened > 0), 0.35)

    def redraw(self) -> None:
        """Repaint only the lines that have changed, as most of a phrase stays as it was."""
        if old := self._lines:
            self._lines = self._draw()
            changed = (y for y, (a, b) in enumerate(zip(old, self._lines, strict=False)) if a != b)
            for y in changed:
                self.refresh(Region(0, y, self.size.width, 1))
        else:
            self.refresh()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._lines = []

    def render_line(self, y: int) -> Strip:
        if len(self._lines) != self.size.height or self._lines[0].cell_length != self.size.width:
            self._lines = self._draw()
        return self._lines[y]

    def _draw(self) -> list[Strip]:
        (width, height), blank = self.size, Strip.blank(self.size.width, self.ground)
        size, lines = _lay_out(self.tiles, self.size)
        drawn: list[Strip] = []
        for line in lines:
            drawn += [blank] * (size.row_gap if drawn else 0)
            drawn += [
                row.adjust_cell_length(width, self.ground) for row in self._draw_line(line, size)
            ]
        return ([blank] * ((height - len(drawn)) // 2) + drawn + [blank] * height)[:height]

    def _draw_line(self, line: list[Tile], size: TileSize) -> list[Strip]:
        ground = self.ground
        margin = Segment(" " * ((self.size.width - _length(line, size)) // 2), ground)
        rows = [[margin] for _row in range(size.height)]
        for place, tile in enumerate(line):
            in_the_wave = self.frame and (place + self.frame) % 4 == 0
            at_rest = (tile.look == "new" and not self.frame) or (
                tile.look == "won" and in_the_wave
            )
            drawn = self.draw_tile(tile._replace(look="open") if at_rest else tile, size)
            for row, segments in zip(rows, drawn, strict=True):
                row += [*segments, Segment(" " * size.gap, ground)]
        return [Strip(row).simplify() for row in rows]

    def draw_tile(self, tile: Tile, size: TileSize) -> list[list[Segment]]:
        """A tile's colour fills it, or colours its letter and outline where it cannot be filled."""
        ground, face = self.ground, self.style_of(f"word--{tile.look}")
        width, half = _width(tile, size), size.height // 2
        blank = [[Segment(" " * width, ground)]] * half
        if tile.look == "sign":
            text = _WORD_BREAK if tile.text == " " and width > 1 else tile.text
            return [*blank, [Segment(text.center(width), face)], *blank]

        def middle(inner: int, style: Style) -> list[Segment]:
            # The letter is its own segment, so that an underline does not run across the tile.
            pad = Segment(" " * (inner // 2), style + Style(underline=False))
            return [pad, Segment(tile.text, style), pad]

        colour = Style(color=face.bgcolor, bgcolor=ground.bgcolor)
        if size.gap and not self.app.has_class("-outlines"):
            if not half:
                return [middle(width, face)]
            fill = [[Segment(" " * width, face + Style(underline=False))]] * (half - 1)
            top, bottom = ([Segment(sign * width, colour)] for sign in "▄▀")
            return [top, *fill, middle(width, face), *fill, bottom]
        if tile.look == "hidden":
            colour = self.style_of("word--bare")
        if not half or width == 1:
            return [*blank, middle(width, face + colour), *blank]
        inner, side = width - 2, Segment("│", colour)
        sides = [[side, Segment(" " * inner, ground), side]] * (half - 1)
        top, bottom = ([Segment(a + "─" * inner + b, colour)] for a, b in ("┌┐", "└┘"))
        return [top, *sides, [side, *middle(inner, face + colour), side], *sides, bottom]
