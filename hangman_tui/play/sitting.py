"""One run of the program: what outlasts a match, and the way from a plan to one."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import Any, Literal

from hangman_tui.engine.state import Kind, Move
from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import Language
from hangman_tui.library.shelf import ANY, EVERYDAY, Shelf
from hangman_tui.play.dealer import Dealer, World
from hangman_tui.play.match import Match
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import Tally
from hangman_tui.progress import settings
from hangman_tui.progress.database import Database
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import Settings
from hangman_tui.progress.store import Store
from hangman_tui.remarks import About, Remark


def _local_time() -> datetime:
    return datetime.now().astimezone()


class Sitting:
    def __init__(
        self,
        data: Path,
        config: Path,
        flags: dict[str, Any],
        random: Random,
        now: Callable[[], datetime] = _local_time,
    ) -> None:
        """`flags` are the settings given on the command line, which win over the file."""
        self._settings_path = config / "settings.toml"
        self._flags = flags
        # The remarks are what the front end has yet to tell the player.
        self._saved, self.remarks = settings.load(self._settings_path)
        self.shelf = Shelf(data)
        self.remarks += self.shelf.own.scan()[1]
        self.store = Store(Database(data / "rounds.sqlite", self.remarks.append))
        self.tallies: dict[int, Tally] = {}
        # The matches whose results are printed on leaving.
        self.reported: list[Match] = []
        self._world = World(self.shelf, self.store, random, now)

    @property
    def settings(self) -> Settings:
        return self._saved._replace(**self._flags)

    @property
    def today(self) -> date:
        return self._world.now().date()

    def take_remarks(self) -> list[Remark]:
        taken = self.remarks[:]
        self.remarks.clear()
        return taken

    def change(self, name: str, value: Any) -> None:
        """The setting holds for this sitting even if it cannot be saved."""
        self._flags.pop(name, None)
        self._saved = self._saved._replace(**{name: value})
        try:
            settings.save(self._settings_path, name, value)
        except Remark as remark:
            self.remarks.append(remark)

    def settings_for(self, plan: Plan) -> Settings:
        """What everyone plays alike takes its rules from the flags alone."""
        if plan.seed or MODES[plan.mode].dated:
            return Settings()._replace(**self._flags)
        return self.settings

    def set_level(self, plan: Plan, level: str) -> None:
        if not plan.seed:
            self.change("level", level)
        else:
            self._flags["level"] = level

    def languages(self, plan: Plan) -> list[Language]:
        return self.shelf.languages(bundled_only=MODES[plan.mode].dated)

    def last_choice(self) -> tuple[str, str]:
        """The language and the category that the menus start on."""
        chosen = (played for played in self.store.latest(20) if played.category and played.cycle)
        return next(((played.language, played.category) for played in chosen), ("", ""))

    def question(self, plan: Plan) -> Literal["language", "category"] | None:
        """What must still be asked before the plan can be played."""
        mode = MODES[plan.mode]
        if not plan.language:
            return "language" if mode.asks_language else None
        if plan.deck or not mode.needs_list or self.shelf.offers(plan.language, plan.category):
            return None
        if not self.shelf.offers(plan.language, ANY):
            return "language"
        return "category" if mode.asks_category or plan.category else None

    def suspended(self) -> Round | None:
        return next(iter(self.store.suspended()), None)

    def in_the_way(self, plan: Plan) -> Round | None:
        """The suspended round to ask about before a new one is started from the menus."""
        played = self.suspended()
        if played and played.moves and MODES[plan.mode].replaces and MODES[played.mode].replaces:
            return None if self.store.is_live(played) else played
        return None

    def give_up(self, played: Round) -> None:
        match = self._new_match(Plan(played.mode, played.language))
        match.take_up(played)
        match.play(Move(Kind.GIVE_UP))

    def start(self, plan: Plan, rules: Settings | None = None) -> Match:
        if MODES[plan.mode].evasive and not (plan.deck or plan.category) and plan.language:
            largest = EVERYDAY if self.shelf.offers(plan.language, EVERYDAY) else ANY
            plan = plan._replace(category=largest)
        match = self._new_match(plan, rules)
        if plan.rounds or match.mode.dated:
            self.reported.append(match)
        return match

    def resume(self, plan: Plan) -> tuple[Match, Round]:
        """A suspended round, and the match that is to take it up."""
        if not (played := self.suspended()):
            raise Remark(About.NOTHING_TO_RESUME)
        plan = Plan(
            mode=played.mode,
            language=played.language if MODES[played.mode].asks_language else None,
            category=played.category,
            deck=self._deck_of(played, plan),
            lives=plan.lives,
            seed=played.seed or None,
            rounds=played.rounds or plan.rounds,
        )
        if not played.series:
            return self.start(plan), played
        # The rest of a series keeps its rules, and is summed up with its earlier rounds.
        self.reported = [match for match in self.reported if match.series != played.series]
        rules = self.settings._replace(level=played.level, easy_accents=played.easy_accents)
        own_lives = MODES[played.mode].asks_category
        match = self.start(plan._replace(lives=played.lives if own_lives else plan.lives), rules)
        match.carry_on(played.series)
        return match, played

    def _deck_of(self, played: Round, plan: Plan) -> Deck | None:
        deck = plan.deck
        if played.source:
            from hangman_tui.library.readers import read_again

            deck = read_again(played.source)
        return deck if deck and deck.language == played.language else None

    def _new_match(self, plan: Plan, rules: Settings | None = None) -> Match:
        dealer = Dealer(plan, rules or self.settings_for(plan), self._world)
        return Match(dealer, self._world, self.tallies)
