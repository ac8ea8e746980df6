"""Finds the games that were left: in the middle of a word, or between two words of a series."""

from collections.abc import Iterator
from itertools import chain, islice

from hangman_tui.engine.state import Kind, Move
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.players import Players, players_of
from hangman_tui.play.series import Series
from hangman_tui.play.session import Session
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import KIDS, Settings
from hangman_tui.progress.store import Store


def _series_left(store: Store) -> Iterator[Round]:
    """The last round of each series that was left before its next word had a move."""
    for last in store.last_of_open_series():
        between_words = last.over or not last.moves
        if between_words and MODES[last.mode].seedable:
            yield last


def _left(store: Store, players: Players, on_screen: str = "") -> list[Round]:
    """Each stands for its game, and is not being played in another window.

    A game of these very teams comes first, then the round that was on screen, then the latest.
    """
    begun = (played for played in store.begun() if not store.is_live(played))

    def rank(played: Round) -> tuple[bool, bool, str]:
        same_teams = players.compete and players_of(played).names == players.names
        return same_teams, played.id == on_screen, played.changed

    return sorted([*begun, *_series_left(store)], key=rank, reverse=True)


def to_continue(store: Store, players: Players, on_screen: str) -> Round | None:
    """Failing a game that was left: one that is open elsewhere, or a round with no move yet."""
    untouched = (played for played in islice(store.latest(), 1) if not played.over)
    return next(chain(_left(store, players, on_screen), store.begun(), untouched), None)


def give_up(played: Round, session: Session) -> None:
    """The round is lost if it was not over, and its series ends with it."""
    if not played.over:
        plan = Plan(played.mode, played.language, players=players_of(played))
        Series(plan, Settings(), session).take_up(played).play(Move(Kind.GIVE_UP))
    if played.series:
        session.store.end_series(played.series)


def in_the_way(store: Store, plan: Plan, level: str) -> Round | None:
    """An unfinished game of the same kind as a new one, which the player may have forgotten."""
    if not MODES[plan.mode].replaces:
        return None
    for played in _left(store, plan.players):
        players = players_of(played)
        same_players = players.party is plan.players.party
        same_age = (played.level == KIDS) == (level == KIDS)
        # Someone alone loses nothing by leaving a series between two words.
        has_stakes = players.compete or bool(played.moves and not played.over)
        if MODES[played.mode].replaces and same_players and same_age and has_stakes:
            return played
    return None
