"""What a player can set: in the menus, by flags, or in a TOML file that a person may edit."""

import json
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hangman_tui.files import CATALOGUES, write_whole
from hangman_tui.library.languages import ENGLISH, OTHER, in_menu_order, language_codes
from hangman_tui.notices import Notice, StorageError, Topic

FORMAT = 1
AUTOMATIC = "auto"
KIDS = "kids"
# What that level brings with it, unless a flag says otherwise.
FOR_KIDS: dict[str, Any] = {"picture": "gentle", "easy_accents": True}
_MEANINGS = [code for code in language_codes() if code != OTHER]
_TRANSLATED = sorted(path.stem for path in CATALOGUES.glob("*.mo"))
LANGUAGE_SETTINGS = ("ui_lang", "meanings", "language")


class Settings(NamedTuple):
    ui_lang: str = AUTOMATIC
    theme: str = "dark"
    picture: str = "gallows"
    level: str = "normal"
    easy_accents: bool = False
    animation: bool = True
    ascii: bool = False
    meanings: str = AUTOMATIC
    # Of the words. The automatic one is that of the last round.
    language: str = AUTOMATIC
    # How many study brings in a day, for each language.
    new_words: int = 5


VALUES: dict[str, tuple[Any, ...]] = {
    "ui_lang": (AUTOMATIC, ENGLISH, *_TRANSLATED),
    "theme": ("dark", "light", "contrast"),
    "picture": ("gallows", "gentle"),
    "level": (KIDS, "easy", "normal", "hard"),
    "easy_accents": (False, True),
    "animation": (False, True),
    "ascii": (False, True),
    "meanings": (AUTOMATIC, *_MEANINGS),
    "language": (AUTOMATIC, *language_codes()),
    # Those that the menus offer. The file and the flag take any number up to the limit.
    "new_words": (0, 3, 5, 10, 15, 20, 30),
}
MOST_NEW_WORDS = 999


def offered(name: str, current: object) -> tuple[Any, ...]:
    """The values for a menu, with the present one even if the file or a flag gave another."""
    if name in LANGUAGE_SETTINGS:
        return AUTOMATIC, *(language.code for language in in_menu_order(VALUES[name][1:]))
    return VALUES[name] if current in VALUES[name] else (*VALUES[name], current)


def _is_valid(name: str, value: object) -> bool:
    # To Python, true is 1.
    if type(value) is not type(VALUES[name][0]):
        return False
    return 0 <= value <= MOST_NEW_WORDS if type(value) is int else value in VALUES[name]


def _listed(name: str) -> str:
    if type(VALUES[name][0]) is int:
        return f"0–{MOST_NEW_WORDS}"
    return ", ".join(map(json.dumps, VALUES[name]))


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, NotADirectoryError):
        lines = (
            f"# {_listed(name)}\n{name} = {json.dumps(value)}\n"
            for name, value in Settings()._asdict().items()
        )
        return "\n".join([f"format = {FORMAT}\n", *lines])
    except (OSError, ValueError) as error:
        raise StorageError(Topic.BAD_SETTINGS, path=path, cause=error) from error


def _parse(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise StorageError(Topic.BAD_SETTINGS, path=path, cause=error) from error


def _as_written(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, default=str)[:40]
    except (ValueError, RecursionError):
        return "…"


def load_settings(path: Path) -> tuple[Settings, list[Notice]]:
    """Read the file. A bad value gets a notice, and its default is used."""
    try:
        stored = _parse(_text(path), path)
    except StorageError as error:
        return Settings(), [error.notice]
    newer = stored.pop("format", FORMAT) != FORMAT
    good: dict[str, Any] = {}
    notices = []
    for name, value in stored.items():
        if name not in VALUES:
            notices.append(Notice(Topic.UNKNOWN_SETTING, name=name, valid=", ".join(VALUES)))
        elif _is_valid(name, value):
            good[name] = value
        else:
            shown, valid = _as_written(value), _listed(name)
            notices.append(Notice(Topic.BAD_SETTING, name=name, value=shown, valid=valid))
    if newer:
        # What a newer release wrote is no mistake of the player's.
        notices = [Notice(Topic.NEWER_SETTINGS, path=path)]
    return Settings()._replace(**good), notices


def _save(path: Path, name: str, value: object) -> None:
    """Changes one line, so that the rest of the file stays as its owner wrote it."""
    line = f"{name} = {json.dumps(value)}"
    old = rf"""^[ \t]*["']?{name}["']?[ \t]*=[^#\n]*?(?=[ \t]*(#|$))"""
    text, found = re.subn(old, line, _text(path), count=1, flags=re.MULTILINE)
    text = text if found else f"{line}\n{text}"
    if _parse(text, path).get("format", FORMAT) != FORMAT:
        raise StorageError(Topic.NEWER_SETTINGS, path=path)
    write_whole(path, text.encode())


class Preferences:
    """The settings in force: those of the file, overridden by the flags."""

    def __init__(self, path: Path, flags: dict[str, Any], tell: Callable[[Notice], object]) -> None:
        self._path = path
        self._flags = flags
        # The flags, less the settings that the player has changed since.
        self._overrides = dict(flags)
        self._tell = tell
        self.saved, notices = load_settings(path)
        for notice in notices:
            tell(notice)

    @property
    def current(self) -> Settings:
        return self.saved._replace(**self._overrides)

    def for_game(self, level: str | None = None, *, shared: bool = False) -> Settings:
        """The settings at that level. A `shared` game takes only the flags, not the file."""
        base, given = (Settings(), self._flags) if shared else (self.saved, self._overrides)
        level = level or base._replace(**given).level
        implied = FOR_KIDS if level == KIDS else {}
        return base._replace(**implied | given)._replace(level=level)

    def override(self, name: str, value: Any) -> None:
        """Set a value for this run, without saving it."""
        self._overrides[name] = value

    def change(self, name: str, value: Any) -> None:
        """Set a value and save it. It holds for this run even if it cannot be saved."""
        self._overrides.pop(name, None)
        if value == getattr(self.saved, name):
            return
        self.saved = self.saved._replace(**{name: value})
        try:
            _save(self._path, name, value)
        except StorageError as error:
            self._tell(error.notice)
