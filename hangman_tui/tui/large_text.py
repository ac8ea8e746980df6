"""Text in the large font, as large as the window allows."""

from typing import Any

from textual.app import App

from hangman_tui.text import large_letters

# The heights of a window in which a heading is large, and twice that.
ROOM_FOR_LARGE, _ROOM_FOR_DOUBLE = 24, 38


def large_text(app: App[Any], text: str, margins: int) -> list[str]:
    """Empty if it does not fit."""
    width, height = app.size
    for scale, least_height in ((2, _ROOM_FOR_DOUBLE), (1, ROOM_FOR_LARGE)):
        fits = height >= least_height and len(text) * large_letters.WIDTH * scale <= width - margins
        has_signs = scale == 2 or not app.has_class("-ascii")
        if fits and has_signs and large_letters.can_draw(text):
            return list(large_letters.large(text, scale=scale))
    return []
