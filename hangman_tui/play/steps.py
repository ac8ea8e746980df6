"""What a front end can be asked to show. `Flow` decides which step comes next."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_tui.library.shelf import Category
from hangman_tui.play.match import Match
from hangman_tui.play.plan import Plan
from hangman_tui.play.series import Series
from hangman_tui.progress.dailies import DailyStatus
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import Settings


class AskLanguage(NamedTuple):
    plan: Plan
    codes: list[str]
    # The one to start on.
    last: str


class ShowMenu(NamedTuple):
    languages: AskLanguage
    can_continue: bool
    daily: DailyStatus
    words_due: int


class AskCategory(NamedTuple):
    plan: Plan
    language: str
    categories: list[Category]
    # The choice that stands for all of them.
    everything: Category
    last: str
    level: str
    # The list whose parts these are, if they are not a language's categories.
    whole: Category | None = None


class AskRounds(NamedTuple):
    """How many words a class is to play, or each team."""

    plan: Plan
    usual: int


class AskAboutSuspended(NamedTuple):
    """A new round was asked for, and an unfinished one is in the way."""

    plan: Plan
    suspended: Round


class Suspended(Enum):
    """What to do with the round that is in the way, in the order in which it is offered."""

    CONTINUE = auto()
    KEEP = auto()
    REPLACE = auto()


class AskSecret(NamedTuple):
    series: Series


class PlayRound(NamedTuple):
    series: Series
    match: Match


class Onward(Enum):
    """What a finished round offers, besides a review, the menu and quitting."""

    NEXT_ROUND = auto()
    SUMMARY = auto()
    SHARE = auto()


class ShowScore(NamedTuple):
    series: Series
    match: Match
    onward: Onward
    # None unless the round was a daily puzzle.
    daily_streak: int | None


class ShowSummary(NamedTuple):
    series: Series


class HostClass(NamedTuple):
    plan: Plan
    rules: Settings


Step = (
    ShowMenu
    | AskLanguage
    | AskCategory
    | AskRounds
    | AskAboutSuspended
    | AskSecret
    | PlayRound
    | ShowScore
    | ShowSummary
    | HostClass
)
