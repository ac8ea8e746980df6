"""The colours behind the variables in screens.tcss."""

from textual.theme import Theme

THEMES = {
    "dark": Theme(
        name="hangman-dark",
        background="#15181e",
        foreground="#e3e6ec",
        secondary="#9aa4b4",
        panel="#616c7e",
        primary="#f2bd6b",
        success="#7fd8a2",
        error="#f7928f",
    ),
}
