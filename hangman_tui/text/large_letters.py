"""Letters of 6×12 pixels, drawn in block signs.

Each line of art/letters.txt is a character and then its rows, a byte each, in hexadecimal.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from unicodedata import normalize

FONT = Path(__file__).with_name("art") / "letters.txt"
# The last column is the space between two letters.
WIDTH = 6
ALL_ROWS = range(12)
# With a row to spare above the accents, and one below the tails.
PADDED_ROWS = range(-1, 13)
# Enough for digits, and for capitals without accents.
CAPITAL_ROWS = range(2, 10)
_HALVES = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


@cache
def _glyphs() -> dict[str, str]:
    lines = FONT.read_text(encoding="utf-8").splitlines()[1:]
    return {" ": "", **{line[0]: line[2:] for line in lines}}


def can_draw(text: str) -> bool:
    return all(char in _glyphs() for char in normalize("NFC", text))


def _pixels(char: str, row: int) -> str:
    rows = bytes.fromhex(_glyphs()[char])
    return f"{rows[row] if 0 <= row < len(rows) else 0:08b}"[:WIDTH]


@cache
def large(text: str, rows: range = ALL_ROWS, scale: int = 1) -> Sequence[str]:
    """Draw a text. At scale 1 a pixel is half a cell high, and at scale 2 two whole cells."""
    pixels = ["".join(_pixels(char, row) for char in normalize("NFC", text)) for row in rows]
    if scale == 2:
        return [row.replace("1", "██").replace("0", "  ") for row in pixels]
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
