"""The table of modes. A front end asks a mode what it allows, never which one it is."""

from collections.abc import Callable
from typing import NamedTuple

from hangman_tui.play.dealer import Dealer
from hangman_tui.progress.round import Round


class Mode(NamedTuple):
    # None when a player sets the secret.
    deal: Callable[[Dealer], Round] | None
    asks_category: bool = False

    @property
    def asks_secret(self) -> bool:
        return self.deal is None


MODES = {
    "classic": Mode(Dealer.classic, asks_category=True),
    "duel": Mode(None),
}
