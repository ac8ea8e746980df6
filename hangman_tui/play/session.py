"""What one run of the program shares: the player's files, the clock and the random generator."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import Any

from hangman_tui.library.shelf import Shelf
from hangman_tui.notices import Inbox
from hangman_tui.play.scoring import Tally
from hangman_tui.play.soundness import is_sound
from hangman_tui.progress.preferences import Preferences
from hangman_tui.progress.settings import Settings
from hangman_tui.progress.store import Store


class Session:
    def __init__(
        self,
        data: Path,
        config: Path,
        flags: dict[str, Any],
        random: Random,
        now: Callable[[], datetime],
    ) -> None:
        """`flags` are the settings given on the command line, which win over the file."""
        self.random = random
        self.now = now
        self.notices = Inbox()
        self.preferences = Preferences(config / "settings.toml", flags, self.notices.add)
        self.shelf = Shelf(data)
        self.notices.add(*self.shelf.own.scan()[1])
        self.store = Store(data / "rounds.sqlite", is_sound, self.notices.add)
        # By player: 0 for someone alone, 1 and 2 in a duel.
        self.tallies: dict[int, Tally] = {}

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def today(self) -> date:
        return self.now().date()
