"""What the player has chosen so far, by flags or in the menus."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from hangman_tui.game.modes import CLASSIC, MODES
from hangman_tui.game.players import ALONE, Players
from hangman_tui.game.session import Session
from hangman_tui.library.bundled_lists import list_names
from hangman_tui.library.deck import ANY, Deck
from hangman_tui.library.languages import get_language
from hangman_tui.library.levels import for_children, for_level
from hangman_tui.library.shelf import Shelf
from hangman_tui.notices import Notice
from hangman_tui.settings import KIDS

if TYPE_CHECKING:
    from hangman_tui.game.reverse import Reversed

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
    # Chosen for this game alone. Otherwise the flags or the settings give the level.
    level: str | None = None
    # Whether the meanings are played. None leaves that to the switch of an own list.
    reverse: bool | None = None

    @property
    def skips_menu(self) -> bool:
        return bool(self.language) or self.players != ALONE or self.mode != CLASSIC or self.resume

    def in_mode(self, mode: str) -> "Plan":
        return Plan(mode, lives=self.lives, rounds=self.rounds, reverse=self.reverse)

    def for_menu(self) -> "Plan":
        """Back at the main menu: the choices go, and what the flags said of the rules stays."""
        return Plan(lives=self.lives, seed=self.seed, rounds=self.rounds, reverse=self.reverse)

    def has_words(self, shelf: Shelf, level: str) -> bool:
        """Whether its category exists, and has any word for that level."""
        assert self.language
        if not shelf.offers(self.language, self.category):
            return False
        is_bundled = (self.category or "").partition("/")[0] in list_names(self.language)
        return bool(self._forward(shelf, level).entries) if level == KIDS and is_bundled else True

    def is_reversed(self, shelf: Shelf) -> bool:
        if not MODES[self.mode].reversible:
            return False
        if self.reverse is None and self.language and not self.deck:
            return shelf.is_set_to_reverse(self.language, self.category or "")
        return bool(self.reverse)

    def suitable_deck(self, session: Session, level: str) -> Deck:
        """The words that the classic mode deals at that level."""
        return for_level(self.deck_from(session, level), level)

    def deck_from(self, session: Session, level: str) -> Deck:
        return self.listed_deck(session, level).once_each()

    def listed_deck(self, session: Session, level: str) -> Deck:
        """It has a word once for each part that lists it."""
        turned = self._reversed(session, level)
        return turned.deck if turned else self._forward(session.shelf, level)

    def left_out(self, session: Session, level: str) -> list[Notice]:
        """What its list loses by being played in reverse."""
        turned = self._reversed(session, level) if self.deck or self.category else None
        return turned.left_out if turned else []

    def _forward(self, shelf: Shelf, level: str) -> Deck:
        assert self.language
        deck = self.deck or shelf.deck(self.language, self.category or ANY)
        return for_children(deck) if level == KIDS else deck

    def _reversed(self, session: Session, level: str) -> "Reversed | None":
        if not self.is_reversed(session.shelf):
            return None
        # It imports the readers of lists, which most games do not need.
        from hangman_tui.game.reverse import reverse

        forward = for_level(self._forward(session.shelf, level), level)
        return reverse(forward, get_language(session.meanings_language), session.store)
