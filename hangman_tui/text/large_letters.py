"""Letters drawn in block signs, from two bitmap fonts.

Each line of a font's file in art/ is a character and then its rows, a byte each, in hexadecimal.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from unicodedata import normalize

# The letters of a secret are 6×12 pixels. Those of running text, such as a clue, are 5×8.
FONT, TEXT_FONT = (Path(__file__).with_name("art") / f"{x}.txt" for x in ("letters", "text"))
# The last column is the space between two letters.
WIDTH = 6
ALL_ROWS = range(12)
# With a row to spare above the accents, and one below the tails.
PADDED_ROWS = range(-1, 13)
# Enough for digits, and for capitals without accents.
CAPITAL_ROWS = range(2, 10)
# How many lines of the terminal a line of running text takes.
TEXT_HEIGHT = 4
_HALVES = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


@cache
def _glyphs(font: Path) -> dict[str, str]:
    lines = font.read_text(encoding="utf-8").splitlines()[1:]
    return {" ": "", **{line[0]: line[2:] for line in lines}}


def can_draw(text: str) -> bool:
    """Whether we have its characters. Both fonts have the same ones."""
    return all(char in _glyphs(FONT) for char in normalize("NFC", text))


def _pixels(font: Path, char: str, row: int) -> str:
    rows = bytes.fromhex(_glyphs(font)[char])
    return f"{rows[row] if 0 <= row < len(rows) else 0:08b}"[:WIDTH]


def _in_half_blocks(pixels: Sequence[str]) -> list[str]:
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]


@cache
def large(text: str, rows: range = ALL_ROWS, scale: int = 1) -> Sequence[str]:
    """Draw a text. At scale 1 a pixel is half a cell high, and at scale 2 two whole cells."""
    text = normalize("NFC", text)
    pixels = ["".join(_pixels(FONT, char, row) for char in text) for row in rows]
    if scale == 2:
        return [row.replace("1", "██").replace("0", "  ") for row in pixels]
    return _in_half_blocks(pixels)


@cache
def _narrowed(char: str) -> list[str]:
    """A letter of running text, as wide as its shape and a space after it."""
    lines = _in_half_blocks([_pixels(TEXT_FONT, char, row) for row in range(2 * TEXT_HEIGHT)])
    inked = [x for x in range(WIDTH) if any(line[x] != " " for line in lines)] or [0, 1]
    return [line[inked[0] : inked[-1] + 1] + " " for line in lines]


def running_text(text: str) -> list[str]:
    """Draw one line of text, about four cells to a letter."""
    letters = list(map(_narrowed, normalize("NFC", text)))
    return ["".join(letter[y] for letter in letters) for y in range(TEXT_HEIGHT)]


def wrapped(words: Iterable[str], width: int) -> list[list[str]]:
    """Draw running text as lines that fit a width. A word that is too long overruns its line."""
    lines: list[str] = []
    for word in words:
        if lines and len(running_text(f"{lines[-1]} {word}")[0]) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return list(map(running_text, lines))
