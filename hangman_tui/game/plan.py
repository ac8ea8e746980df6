"""What the player has chosen so far, by flags or in the menus."""

from datetime import date
from typing import NamedTuple

from hangman_tui.game.modes import CLASSIC, MODES
from hangman_tui.game.players import ALONE, CLASS, Players
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import CategoryId

# How many words a class plays, unless its teacher says otherwise.
CLASS_ROUNDS = 10


class Plan(NamedTuple):
    mode: str = CLASSIC
    language: str | None = None
    # With a deck, this is the part of its file that was chosen.
    category: CategoryId | None = None
    # The words of a file, in place of a list on the shelf.
    deck: Deck | None = None
    lives: int | None = None
    seed: str | None = None
    rounds: int | None = None
    day: date | None = None
    resume: bool = False
    players: Players = ALONE
    # Chosen for this game alone. Otherwise the flags or the settings give the level.
    level: str | None = None
    # Whether the meanings are played. None leaves that to the switch of an own list.
    reverse: bool | None = None
    # The class that gets a lesson of these words. Empty for a lesson on its own.
    class_name: str = ""

    @property
    def skips_menu(self) -> bool:
        return bool(self.language) or self.players != ALONE or self.mode != CLASSIC or self.resume

    @property
    def is_shared(self) -> bool:
        """Whether others play the same words, so that the player's own settings must stay out."""
        return bool(self.seed) or self.players == CLASS or MODES[self.mode].one_a_day

    def in_mode(self, mode: str) -> "Plan":
        return Plan(mode, lives=self.lives, rounds=self.rounds, reverse=self.reverse)

    def for_menu(self) -> "Plan":
        """Forget the choices, and keep what the flags said of the rules."""
        return Plan(lives=self.lives, seed=self.seed, rounds=self.rounds, reverse=self.reverse)
