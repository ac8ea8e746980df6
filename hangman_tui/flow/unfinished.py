"""Games that were left, in a word or between two: finding them, and how they go on."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hangman_tui.engine.state import Kind, Move
from hangman_tui.flow.series import Series
from hangman_tui.game.modes import MODES
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import Players, players_of
from hangman_tui.game.rules import Rules
from hangman_tui.game.session import Session
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import CategoryId
from hangman_tui.storage.round import Round
from hangman_tui.storage.store import Store


def _games(store: Store) -> Iterator[Round]:
    """The last round of each unfinished game: in the middle of a word, or between two."""
    yield from store.begun()
    for last in store.last_of_open_series():
        between_words = last.over or not last.moves
        if between_words and (MODES[last.mode].seedable or MODES[last.mode].climbs):
            yield last


def _left(
    games: Iterable[Round], store: Store, players: Players, on_screen: str = ""
) -> list[Round]:
    """Those of the games that are not being played in another window.

    A game of these very teams comes first, then the round that was on screen, then the latest.
    """
    left = (each for each in games if not store.is_open_elsewhere(each))

    def rank(played: Round) -> tuple[bool, bool, str]:
        same_teams = players.compete and players_of(played).names == players.names
        return same_teams, played.id == on_screen, played.changed

    return sorted(left, key=rank, reverse=True)


def to_continue(store: Store, players: Players, on_screen: str) -> Round | None:
    """The round for Continue: a game that was left, one open elsewhere, or one with no move."""
    games = list(_games(store))
    untouched = (played for played in islice(store.latest(), 1) if not played.over)
    return next(chain(_left(games, store, players, on_screen), games, untouched), None)


def give_up(played: Round, session: Session) -> None:
    """End a game. Its round is lost, unless that was over."""
    if not played.over:
        plan = Plan(played.mode, played.language, players=players_of(played))
        Series(plan, Rules(), session).open_round(played).play(Move(Kind.GIVE_UP))
    if played.series:
        session.store.end_series(played.series)


def of_the_same_kind(store: Store, plan: Plan) -> Round | None:
    """An unfinished game of the same kind as a new one, which the player may have forgotten."""
    if not MODES[plan.mode].asks_about_unfinished:
        return None
    for played in _left(_games(store), store, plan.players):
        players = players_of(played)
        same_players = players.party is plan.players.party
        # Someone alone loses nothing by leaving a series between two words, unless it is a climb.
        another_climb = MODES[played.mode].climbs and MODES[plan.mode].climbs
        has_stakes = players.compete or another_climb or bool(played.moves and not played.over)
        if MODES[played.mode].asks_about_unfinished and same_players and has_stakes:
            return played
    return None


def plan_to_resume(played: Round, flags: Plan) -> Plan:
    """How the rounds after this one are to be played."""
    mode = MODES[played.mode]
    # Study of all that is due goes on in every language, and in both directions.
    has_one_list = mode.asks_language or played.category or played.source
    keeps_lives = played.series and (mode.asks_category or mode.climbs)
    return Plan(
        mode=played.mode,
        language=played.list_language if has_one_list else None,
        category=CategoryId.parse(played.category),
        deck=_deck(played, flags),
        lives=played.lives if keeps_lives else flags.lives,
        seed=played.seed or None,
        rounds=played.rounds or flags.rounds,
        players=players_of(played),
        level=played.level if played.series else None,
        reverse=bool(played.reverse_of) if has_one_list else flags.reverse,
    )


def _deck(played: Round, flags: Plan) -> Deck | None:
    deck = flags.deck
    if played.source:
        from hangman_tui.importing.weighing import read_again

        deck = read_again(played.source, played.list_language, played.category)
    return deck if deck and deck.language == played.list_language else None
