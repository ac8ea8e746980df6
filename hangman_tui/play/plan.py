"""What the player has chosen so far, by flags or in the menus."""

from datetime import date
from typing import NamedTuple

from hangman_tui.library.deck import Deck

# How many words a class plays, unless its teacher says otherwise.
CLASS_ROUNDS = 10


class Hosting(NamedTuple):
    """How a class is served. None leaves a choice open."""

    host: str | None = None
    port: int | None = None
    public_url: str | None = None
    max_pupils: int | None = None


class Plan(NamedTuple):
    mode: str = "classic"
    language: str | None = None
    category: str | None = None
    deck: Deck | None = None
    lives: int | None = None
    seed: str | None = None
    rounds: int | None = None
    day: date | None = None
    resume: bool = False
    # Whether practice asks for a list to study.
    studies: bool = False
    teams: tuple[str, ...] = ()
    # Set if the words are not for this player, but for a class to play in its browsers.
    hosting: Hosting | None = None

    @property
    def skips_menu(self) -> bool:
        return (
            bool(self.language or self.teams or self.hosting)
            or self.mode != "classic"
            or self.resume
        )

    def in_mode(self, mode: str) -> "Plan":
        return Plan(mode, lives=self.lives, rounds=self.rounds)

    def studying(self) -> "Plan":
        return self.in_mode("practice")._replace(studies=True)

    def for_menu(self) -> "Plan":
        """Back at the main menu: the choices go, and what the flags said of the rules stays."""
        return Plan(lives=self.lives, seed=self.seed, rounds=self.rounds)
