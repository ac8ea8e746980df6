"""What the interface calls the settings and their values."""

from hangman_tui.progress.settings import AUTOMATIC
from hangman_tui.text import names
from hangman_tui.text.i18n import _


def label(name: str) -> str:
    return {
        "ui_lang": _("Language of the menus"),
        "theme": _("Theme"),
        "picture": _("Picture"),
        "level": _("Level"),
        "easy_accents": _("Easy accents"),
        "animation": _("Animation"),
        "ascii": _("ASCII signs only"),
        "meanings": _("Language of meanings"),
        "language": _("Language of the words"),
        "new_words": _("New words a day"),
    }[name]


def value(name: str, chosen: str | int) -> str:
    if isinstance(chosen, bool):
        return _("yes") if chosen else _("no")
    if isinstance(chosen, int):
        return str(chosen)
    if name in ("ui_lang", "meanings", "language"):
        return _("Automatic") if chosen == AUTOMATIC else names.language(chosen)
    if name == "level":
        return names.level(chosen)
    return {
        "dark": _("Dark"),
        "light": _("Light"),
        "contrast": _("High contrast"),
        "gallows": _("Gallows"),
        "gentle": _("Snowman"),
    }[chosen]
