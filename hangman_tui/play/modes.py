"""The table of modes. A front end asks a mode what it allows, never which one it is."""

from collections.abc import Callable
from typing import NamedTuple

from hangman_tui.play.dealer import Dealer
from hangman_tui.progress.round import Round


class Mode(NamedTuple):
    # None when a player sets the secret.
    deal: Callable[[Dealer], Round] | None
    asks_language: bool = True
    asks_category: bool = False
    # Whether a seed can fix the order of its words.
    seedable: bool = False
    # Whether a new round of it offers to replace a suspended one.
    replaces: bool = True
    # One puzzle a day from the bundled lists, the same for everyone, with a result to share.
    dated: bool = False
    # Whether the secret may change before each move.
    evasive: bool = False
    # Whether teams can take turns at it.
    for_teams: bool = False

    @property
    def asks_secret(self) -> bool:
        return self.deal is None

    @property
    def needs_list(self) -> bool:
        return self.asks_category or self.evasive


MODES = {
    "classic": Mode(Dealer.classic, asks_category=True, seedable=True, for_teams=True),
    "daily": Mode(Dealer.daily, replaces=False, dated=True),
    "duel": Mode(None, replaces=False),
    "evil": Mode(Dealer.evil, evasive=True),
    "practice": Mode(Dealer.practice, asks_language=False),
}
