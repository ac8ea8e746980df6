"""Finds the largest tiles at which a secret fits, and breaks it into lines."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Size


class LetterTile(NamedTuple):
    text: str
    # One of hidden, open, new, won and unfound; sign, for what is not a letter; or grammar, for
    # the article or the gender beside the secret.
    look: str


class TileSize(NamedTuple):
    width: int
    height: int
    gap: int
    row_gap: int = 0
    # Of its letter in the large font. 0 is the terminal's own font.
    scale: int = 0


DOUBLE_SIZES = (TileSize(14, 14, 2, 1, scale=2), TileSize(12, 14, 1, 1, scale=2))
LARGE_SIZES = (
    TileSize(9, 7, 2, 1, scale=1),
    TileSize(7, 7, 1, 1, scale=1),
    TileSize(6, 6, 0, 1, scale=1),
)
SMALL_SIZES = (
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


def width_of(tile: LetterTile, size: TileSize) -> int:
    if tile.look == "grammar":
        return cell_len(tile.text)
    if size.scale:
        return size.width
    if tile.text == " ":
        return 1 if size.gap == 0 else size.width + 2
    return cell_len(tile.text) if tile.look == "sign" else size.width


def length_of(line: list[LetterTile], size: TileSize) -> int:
    return sum(width_of(tile, size) + size.gap for tile in line) - size.gap


def _wrap(tiles: list[LetterTile], size: TileSize, width: int) -> list[list[LetterTile]]:
    """Lines that break between words, or after a hyphen. A word may overrun its line."""
    pieces: list[list[LetterTile]] = [[]]
    for tile in tiles:
        if tile.text == " ":
            pieces.append([])
        pieces[-1].append(tile)
        if tile.text == "-":
            pieces.append([])
    lines = [pieces[0]]
    for piece in filter(None, pieces[1:]):
        if length_of(lines[-1] + piece, size) <= width:
            lines[-1] = lines[-1] + piece
        else:
            lines.append(piece[1:] if piece[0].text == " " else piece)
    return lines


def lay_out(
    tiles: list[LetterTile], sizes: Sequence[TileSize], room: Size
) -> tuple[TileSize, list[list[LetterTile]]]:
    """The first of the sizes at which every word is whole. Only the last may break a word."""
    for size in sizes:
        lines = _wrap(tiles, size, room.width)
        height = len(lines) * (size.height + size.row_gap) - size.row_gap
        if height <= room.height and all(length_of(line, size) <= room.width for line in lines):
            return size, lines
    width = max(room.width, 1)
    return sizes[-1], [tiles[start : start + width] for start in range(0, len(tiles), width)]
