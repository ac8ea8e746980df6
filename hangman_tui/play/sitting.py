"""One run of the program: what outlasts a match."""

from random import Random
from typing import Literal

from hangman_tui.library.shelf import Shelf
from hangman_tui.play.dealer import Dealer
from hangman_tui.play.match import Match
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import Tally
from hangman_tui.progress.settings import Settings
from hangman_tui.remarks import Remark


class Sitting:
    def __init__(self, shelf: Shelf, settings: Settings, random: Random) -> None:
        self.shelf = shelf
        self.settings = settings
        self.tallies: dict[int, Tally] = {}
        # What the front end has yet to tell the player.
        self.remarks: list[Remark] = shelf.own.scan()[1]
        self._random = random
        self._dealt: dict[tuple[str, str], set[str]] = {}

    def take_remarks(self) -> list[Remark]:
        taken = self.remarks[:]
        self.remarks.clear()
        return taken

    def question(self, plan: Plan) -> Literal["language", "category"] | None:
        """What must still be asked before the plan can be played."""
        if not plan.language:
            return "language"
        if MODES[plan.mode].asks_category and not plan.deck:
            offered = self.shelf.offers(plan.language, plan.category)
            return None if offered else "category"
        return None

    def start(self, plan: Plan) -> Match:
        return Match(plan, Dealer(plan, self.shelf, self._dealt, self._random), self.tallies)
