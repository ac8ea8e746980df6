"""The colours behind the variables in screens.tcss, and the filter behind --ascii."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from hangman_tui.text.layout import to_ascii

# Dark, light and high contrast. Every text on every ground that it meets has a contrast of 4.5:1.
_COLOURS = {
    "background": ("#13161c", "#faf7f0", "#000000"),
    "surface": ("#1d222c", "#efe9db", "#000000"),
    "tile": ("#323b4d", "#ddd3bc", "#404040"),
    "foreground": ("#e9ecf2", "#23262d", "#ffffff"),
    "quiet": ("#a9b3c4", "#4c525e", "#ffffff"),
    "line": ("#66738c", "#8f8878", "#ffffff"),
    "accent": ("#f2bd6b", "#7d4400", "#ffff00"),
    "hit": ("#7fd8a2", "#115c34", "#00ffff"),
    "miss": ("#fba19d", "#a31c1a", "#ffa0a0"),
    "wood": ("#cf9c66", "#7a5226", "#ffc060"),
    "water": ("#8cc4f5", "#1a5794", "#80d0ff"),
}


def _theme(name: str, column: int) -> Theme:
    colour = {role: choices[column] for role, choices in _COLOURS.items()}
    return Theme(
        name=name,
        dark=name != "light",
        primary=colour["accent"],
        success=colour["hit"],
        error=colour["miss"],
        background=colour["background"],
        foreground=colour["foreground"],
        surface=colour["surface"],
        panel=colour["surface"],
        variables={
            **colour,
            "block-cursor-foreground": colour["background"],
            "block-cursor-blurred-background": colour["tile"],
            "block-hover-background": colour["tile"],
            "footer-description-foreground": colour["quiet"],
            "input-selection-background": colour["tile"],
            "scrollbar": colour["line"],
            "scrollbar-background": colour["surface"],
        },
    )


THEMES = {name: _theme(name, n) for n, name in enumerate(("dark", "light", "contrast"))}


class AsciiFilter(LineFilter):
    """Swaps the signs of every widget, Textual's own included, just before they are drawn."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]
