"""The settings in force: those of the file, overridden by the flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from hangman_tui.notices import Notice, StorageError
from hangman_tui.progress import settings
from hangman_tui.progress.settings import Settings


class Preferences:
    def __init__(self, path: Path, flags: dict[str, Any], tell: Callable[[Notice], object]) -> None:
        self._path = path
        self._flags = flags
        self._tell = tell
        self._saved, notices = settings.load(path)
        for notice in notices:
            tell(notice)

    @property
    def current(self) -> Settings:
        return self._saved._replace(**self._flags)

    @property
    def from_flags_alone(self) -> Settings:
        return Settings()._replace(**self._flags)

    def override(self, name: str, value: Any) -> None:
        """Set a value as a flag would, without saving it."""
        self._flags[name] = value

    def change(self, name: str, value: Any) -> None:
        """The value holds for this session even if it cannot be saved."""
        self._flags.pop(name, None)
        self._saved = self._saved._replace(**{name: value})
        try:
            settings.save(self._path, name, value)
        except StorageError as error:
            self._tell(error.notice)
