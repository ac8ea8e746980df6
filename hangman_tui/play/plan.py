"""What the player has chosen so far, by flags or in the menus."""

from datetime import date
from typing import NamedTuple

from hangman_tui.library.deck import ANY, Deck
from hangman_tui.library.shelf import Shelf
from hangman_tui.play.modes import CLASSIC
from hangman_tui.play.players import ALONE, Players

# How many words a class plays, unless its teacher says otherwise.
CLASS_ROUNDS = 10


class Plan(NamedTuple):
    mode: str = CLASSIC
    language: str | None = None
    category: str | None = None
    deck: Deck | None = None
    lives: int | None = None
    seed: str | None = None
    rounds: int | None = None
    day: date | None = None
    resume: bool = False
    players: Players = ALONE

    @property
    def skips_menu(self) -> bool:
        return bool(self.language) or self.players != ALONE or self.mode != CLASSIC or self.resume

    def in_mode(self, mode: str) -> "Plan":
        return Plan(mode, lives=self.lives, rounds=self.rounds)

    def for_menu(self) -> "Plan":
        """Back at the main menu: the choices go, and what the flags said of the rules stays."""
        return Plan(lives=self.lives, seed=self.seed, rounds=self.rounds)

    def deck_from(self, shelf: Shelf) -> Deck:
        assert self.language
        return self.deck or shelf.deck(self.language, self.category or ANY)
