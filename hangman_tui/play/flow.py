"""Decides what comes next, for both front ends. Each method takes an answer and gives a step."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from hangman_tui.engine.state import Kind, Move
from hangman_tui.library.bundled_lists import EVERYDAY
from hangman_tui.library.deck import ANY
from hangman_tui.library.own import OwnList
from hangman_tui.library.shelf import Category
from hangman_tui.notices import GameError, NothingToPlayError, Topic
from hangman_tui.play import steps
from hangman_tui.play.match import Match
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import CLASS_ROUNDS, Plan
from hangman_tui.play.players import CLASS, typed_teams
from hangman_tui.play.resume import plan_to_resume, rules_to_resume
from hangman_tui.play.series import Series
from hangman_tui.play.session import Session
from hangman_tui.play.steps import Onward, Step, Suspended
from hangman_tui.progress.dailies import daily_status
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import Settings

P = ParamSpec("P")
# More would not be a menu any longer. --category reaches the others.
MOST_PARTS = 100


def _or_menu(
    decide: Callable[Concatenate["Flow", P], Step],
) -> Callable[Concatenate["Flow", P], Step]:
    """If there turns out to be nothing to play, the player is told why and gets the menu."""

    @wraps(decide)
    def guarded(flow: "Flow", /, *args: P.args, **kwargs: P.kwargs) -> Step:
        try:
            return decide(flow, *args, **kwargs)
        except GameError as error:
            flow.session.notices.add(error.notice)
            return flow.menu()

    return guarded


class Flow:
    def __init__(self, session: Session, flags: Plan) -> None:
        self.session = session
        # The series whose results are printed on leaving.
        self.reported: list[Series] = []
        self._flags = flags
        self._class_rules = session.preferences.from_flags_alone

    def begin(self) -> Step:
        """What the flags ask for starts without a question about a suspended round."""
        plan = self._flags
        if plan.resume:
            return self.resume()
        if not plan.skips_menu:
            return self._menu(plan)
        return self._question(plan) or self._start(plan)

    def menu(self) -> steps.ShowMenu:
        return self._menu(self._flags.for_menu())

    @_or_menu
    def follow(self, plan: Plan) -> Step:
        """Ask what the plan leaves open, or start it."""
        return (
            self._question(plan)
            or self._ask_part(plan)
            or self._ask_rounds(plan)
            or self._in_the_way(plan)
            or self._start(plan)
        )

    def with_teams(self, typed: str) -> Step:
        """Raises a GameError if the names will not do."""
        return self.follow(self._flags.for_menu()._replace(players=typed_teams(typed)))

    def with_rounds(self, asked: steps.AskRounds, typed: str) -> Step:
        """Raises a GameError if the number will not do."""
        if not (typed.isdecimal() and len(typed) <= 3 and int(typed)):
            raise GameError(Topic.BAD_COUNT, limit=999)
        plan = asked.plan
        return self.follow(plan._replace(rounds=int(typed) * len(plan.players.tallies)))

    def with_class(self) -> Step:
        return self.follow(self._flags.for_menu()._replace(players=CLASS))

    def show_list(self, own: OwnList) -> steps.AskCategory:
        """The grid of its language, starting on its tile."""
        plan = self._flags.for_menu()._replace(language=own.language)
        step = self._ask_category(plan, own.language)
        return step._replace(last=self.session.shelf.category_id(own))

    def play_list(self, own: OwnList) -> Step:
        category = self.session.shelf.category_id(own)
        return self.follow(
            self._flags.for_menu()._replace(language=own.language, category=category)
        )

    def set_level(self, plan: Plan, level: str) -> None:
        """The level of shared words is no preference of the player's, so it is not saved."""
        preferences = self.session.preferences
        if plan.players == CLASS:
            self._class_rules = self._class_rules._replace(level=level)
        else:
            (preferences.override if plan.seed else preferences.change)("level", level)

    def settle(self, asked: steps.AskAboutSuspended, answer: Suspended) -> Step:
        if answer is Suspended.CONTINUE:
            return self.resume()
        if answer is Suspended.REPLACE:
            played = asked.suspended
            series = Series(Plan(played.mode, played.language), Settings(), self.session)
            series.take_up(played).play(Move(Kind.GIVE_UP))
        return self._start(asked.plan)

    @_or_menu
    def resume(self) -> Step:
        if not (played := self._to_continue()):
            raise NothingToPlayError(Topic.NOTHING_TO_RESUME)
        plan = plan_to_resume(played, self._flags)
        series = self._series(plan, rules_to_resume(played, self._rules(plan)), played)
        return self.play(series, series.take_up(played))

    def play(self, series: Series, match: Match) -> steps.PlayRound | steps.ShowScore:
        """The board while the round lasts, and its score once it is over."""
        if not match.state.over:
            return steps.PlayRound(series, match)
        if series.mode.dated:
            streak = daily_status(self.session.store, self.session.today).streak
            return steps.ShowScore(series, match, Onward.SHARE, streak)
        onward = Onward.SUMMARY if series.complete else Onward.NEXT_ROUND
        return steps.ShowScore(series, match, onward, None)

    @_or_menu
    def go_on(self, series: Series) -> Step:
        if series.complete:
            return steps.ShowSummary(series)
        # A round that was resumed may have outlived its list.
        if question := self._question(series.plan):
            return question
        if series.mode.asks_secret:
            return steps.AskSecret(series)
        return self.play(series, series.deal())

    def _start(self, plan: Plan) -> Step:
        if plan.players == CLASS:
            return steps.HostClass(plan, self._rules(plan))
        if plan.players.compete:
            plan = plan._replace(rounds=plan.players.fair_rounds(plan.rounds, self._size(plan)))
        return self.go_on(self._series(plan, self._rules(plan)))

    def _series(self, plan: Plan, rules: Settings, resumed: Round | None = None) -> Series:
        if MODES[plan.mode].evasive and not (plan.deck or plan.category) and plan.language:
            largest = EVERYDAY if self.session.shelf.offers(plan.language, EVERYDAY) else ANY
            plan = plan._replace(category=largest)
        series = Series(plan, rules, self.session, resumed)
        if plan.rounds or series.mode.dated:
            self.reported.append(series)
        return series

    def _rules(self, plan: Plan) -> Settings:
        """What everyone plays alike takes its rules from the flags alone."""
        preferences = self.session.preferences
        if plan.players == CLASS:
            return self._class_rules
        shared = plan.seed or MODES[plan.mode].dated
        return preferences.from_flags_alone if shared else preferences.current

    def _menu(self, plan: Plan) -> steps.ShowMenu:
        daily = daily_status(self.session.store, self.session.today)
        due = self.session.schedule.count_due(self.session.today)
        return steps.ShowMenu(self._ask_language(plan), bool(self._to_continue()), daily, due)

    def _question(self, plan: Plan) -> steps.AskLanguage | steps.AskCategory | None:
        mode, shelf = MODES[plan.mode], self.session.shelf
        if not plan.language:
            return self._ask_language(plan) if mode.asks_language else None
        if plan.deck or not mode.needs_list or shelf.offers(plan.language, plan.category):
            return None
        if not shelf.offers(plan.language, ANY):
            return self._ask_language(plan)
        asks = mode.asks_category or plan.category
        return self._ask_category(plan, plan.language) if asks else None

    def _ask_language(self, plan: Plan) -> steps.AskLanguage:
        languages = self.session.shelf.languages(bundled_only=MODES[plan.mode].dated)
        return steps.AskLanguage(plan, [each.code for each in languages], self._last_choice()[0])

    def _ask_category(self, plan: Plan, language: str) -> steps.AskCategory:
        categories = self.session.shelf.categories(language)
        last = self._last_choice()[1].partition("/")[0]
        everything = Category(ANY, self.session.shelf.size_of_any(language))
        return steps.AskCategory(
            plan, language, categories, everything, last, self._rules(plan).level
        )

    def _ask_part(self, plan: Plan) -> steps.AskCategory | None:
        """A list with categories opens into them."""
        language, category = plan.language or "", plan.category or ""
        if plan.deck or not (parts := self.session.shelf.parts(language, category)):
            return None
        step = self._ask_category(plan, language)
        whole = next(each for each in step.categories if each.id == category)
        return step._replace(
            categories=parts[:MOST_PARTS],
            everything=Category(f"{category}/{ANY}", whole.size),
            last=self._last_choice()[1],
            whole=whole,
        )

    def _ask_rounds(self, plan: Plan) -> steps.AskRounds | None:
        if plan.rounds or not (plan.players.compete or plan.players == CLASS):
            return None
        size, players = self._size(plan), plan.players
        each = players.fair_rounds(None, size) // len(players.tallies)
        return steps.AskRounds(plan, each if players.compete else min(CLASS_ROUNDS, size))

    def _size(self, plan: Plan) -> int:
        return len(plan.deck_from(self.session.shelf).entries)

    def _last_choice(self) -> tuple[str, str]:
        """The language and the category that the menus start on."""
        chosen = (each for each in self.session.store.latest() if each.category and each.cycle)
        return next(((played.language, played.category) for played in chosen), ("", ""))

    def _suspended(self) -> Round | None:
        return next(iter(self.session.store.suspended()), None)

    def _to_continue(self) -> Round | None:
        """Teams can also go on from between two words."""
        store = self.session.store
        last = next(store.latest(), None)
        if last and last.teams and len(store.finished_in(last.series)) < last.rounds:
            return last
        return self._suspended()

    def _in_the_way(self, plan: Plan) -> steps.AskAboutSuspended | None:
        played = self._suspended()
        if (
            plan.players == CLASS
            or not (played and played.moves)
            or self.session.store.is_live(played)
        ):
            return None
        replaces = MODES[plan.mode].replaces and MODES[played.mode].replaces
        return steps.AskAboutSuspended(plan, played) if replaces else None
