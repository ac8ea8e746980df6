"""The picture that shows how many lives are gone.

Each is a file in art/. "SIZE width height" begins a size, the smallest first. "PART tone steps x y"
begins a part, whose lines follow. Steps are a list such as "1-10,won". Spaces are see-through.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hangman_tui.game.match import Figure

PICTURES = ("gallows", "gentle")
STEPS = 10
WON = STEPS + 1
# With six lives or fewer, a round starts with the scenery complete.
_SCENERY = 4

# A character, and the tone that a stylesheet gives a colour.
Cell = tuple[str, str]


class Part(NamedTuple):
    tone: str
    steps: set[int]
    x: int
    y: int
    lines: list[str]


class Drawing(NamedTuple):
    """A picture in one size."""

    width: int
    height: int
    parts: list[Part]

    def at(self, reached: int) -> list[list[Cell]]:
        cells = [[(" ", "")] * self.width for _row in range(self.height)]
        for part in (part for part in self.parts if reached in part.steps):
            for y, line in enumerate(part.lines, part.y):
                for x, char in enumerate(line, part.x):
                    if char != " ":
                        cells[y][x] = char, part.tone
        return cells


def _part(text: str) -> Part:
    heading, *lines = text.splitlines()
    tone, spans, x, y = heading.split()
    ends = (span.split("-") for span in spans.replace("won", str(WON)).split(","))
    steps = {number for each in ends for number in range(int(each[0]), int(each[-1]) + 1)}
    return Part(tone, steps, int(x), int(y), lines)


@cache
def drawings(picture: str) -> list[Drawing]:
    text = (Path(__file__).with_name("art") / f"{picture}.txt").read_text(encoding="utf-8")
    found = []
    for size, *parts in (each.split("\nPART ") for each in text.split("\nSIZE ")[1:]):
        width, height = map(int, size.split())
        found.append(Drawing(width, height, list(map(_part, parts))))
    return found


def step(figure: Figure) -> int:
    """How far the picture has come. Only losing reaches its last step."""
    first = min(max(STEPS - figure.lives, 0), _SCENERY)
    reached = first + (STEPS - first) * (figure.lives - figure.left) // figure.lives
    # A figure that lasts is free only once the win has taken all of its pieces off.
    return WON if figure.won and not (figure.lasts and reached > _SCENERY) else reached


def as_text(picture: str, reached: int) -> list[str]:
    """The smallest size, without its tones."""
    rows = drawings(picture)[0].at(reached)
    return ["".join(char for char, _tone in row).rstrip() for row in rows]
