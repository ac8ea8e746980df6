"""The colours behind the variables in screens.tcss."""

_VARIABLES = ("background", "foreground", "quiet", "line", "accent", "hit", "miss")
_COLOURS = {
    "dark": ("#15181e", "#e3e6ec", "#9aa4b4", "#788396", "#f2bd6b", "#7fd8a2", "#f7928f"),
    "light": ("#faf7f0", "#23262d", "#565d6a", "#6b717c", "#874a00", "#14663a", "#b0211f"),
    "contrast": ("#000000", "#ffffff", "#ffffff", "#ffffff", "#ffff00", "#00ffff", "#ffa0a0"),
}

THEMES = {name: dict(zip(_VARIABLES, colours, strict=True)) for name, colours in _COLOURS.items()}
