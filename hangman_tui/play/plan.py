"""What the player has chosen so far, by flags or in the menus."""

from typing import NamedTuple

from hangman_tui.library.deck import Deck


class Plan(NamedTuple):
    mode: str = "classic"
    language: str | None = None
    category: str | None = None
    deck: Deck | None = None
    level: str = "normal"
    lives: int | None = None
    easy_accents: bool = False

    @property
    def skips_menu(self) -> bool:
        return bool(self.language) or self.mode != "classic"

    def afresh(self) -> "Plan":
        """Back at the main menu: the choices go, the rules stay."""
        return Plan(level=self.level, lives=self.lives, easy_accents=self.easy_accents)
