"""The settings in force: those of the file, overridden by the flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from hangman_tui.notices import Notice, StorageError
from hangman_tui.progress import settings
from hangman_tui.progress.settings import FOR_KIDS, KIDS, Settings


class Preferences:
    def __init__(self, path: Path, flags: dict[str, Any], tell: Callable[[Notice], object]) -> None:
        self._path = path
        self._flags = flags
        # The flags, less the settings that the player has changed since.
        self._overrides = dict(flags)
        self._tell = tell
        self._saved, notices = settings.load(path)
        for notice in notices:
            tell(notice)

    @property
    def current(self) -> Settings:
        return self._saved._replace(**self._overrides)

    def for_game(self, level: str | None = None, *, shared: bool = False) -> Settings:
        """A `shared` game is the same for everyone, so no saved setting has a say in it."""
        base, given = (Settings(), self._flags) if shared else (self._saved, self._overrides)
        level = level or base._replace(**given).level
        implied = FOR_KIDS if level == KIDS else {}
        return base._replace(**implied | given)._replace(level=level)

    def override(self, name: str, value: Any) -> None:
        """Set a value for this run, without saving it."""
        self._overrides[name] = value

    def change(self, name: str, value: Any) -> None:
        """The value holds for this run even if it cannot be saved."""
        self._overrides.pop(name, None)
        if value == getattr(self._saved, name):
            return
        self._saved = self._saved._replace(**{name: value})
        try:
            settings.save(self._path, name, value)
        except StorageError as error:
            self._tell(error.notice)
