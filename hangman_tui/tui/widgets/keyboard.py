"""The on-screen alphabet. Unused keys are boxed or bare, hits are in [ ], misses in · ·."""

from functools import lru_cache
from math import ceil

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.tui.blocks import Block, beside, clickable, framed, label, pad, stack

# Width and height of a key, from the smallest to the largest.
KEY_SIZES = ((3, 1), (5, 1), (5, 3), (7, 3), (9, 3))
_FACES = {"": " {} ", "hit": "[{}]", "miss": "·{}·"}


@lru_cache(maxsize=512)
def _key(key: str, capital: str, use: str, chosen: bool, size: tuple[int, int]) -> Block:
    width, height = size
    face = label(_FACES[use].format(capital), "cursor" if chosen else use or "strong")
    if height > 1 and (chosen or not use):
        face = framed(pad(face, width - 2), "accent" if chosen else "line", heavy=chosen)
    return clickable(pad(face, width, height), key, stop=True)


def _per_row(count: int, width: int, key_width: int) -> int:
    """Rows of even length, and never one long row."""
    return ceil(count / max(ceil(count / (width // key_width)), 2))


@lru_cache(maxsize=16)
def key_size(count: int, width: int, height: int) -> tuple[int, int]:
    """The largest keys that fit, in two rows if they can be."""
    rows = {size: ceil(count / _per_row(count, width, size[0])) for size in KEY_SIZES}
    fitting = [size for size in KEY_SIZES if rows[size] * size[1] <= height]
    return max(fitting, key=lambda size: (size[1], -rows[size], size[0]), default=KEY_SIZES[0])


def keyboard(
    alphabet: Alphabet, cursor: str, width: int, height: int, hits: str = "", misses: str = ""
) -> Block:
    size = key_size(len(alphabet.letters), width, height)
    uses = dict.fromkeys(hits, "hit") | dict.fromkeys(misses, "miss")
    keys = [
        _key(key, alphabet.capital(key), uses.get(key, ""), key == cursor, size)
        for key in alphabet.letters
    ]
    per_row = _per_row(len(keys), width, size[0])
    return stack(*(beside(*keys[i : i + per_row]) for i in range(0, len(keys), per_row)))
