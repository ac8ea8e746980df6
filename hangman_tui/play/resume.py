"""Works out from a suspended round how the rounds after it are to be played."""

from hangman_tui.library.deck import Deck
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.players import players_of
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import Settings


def plan_to_resume(played: Round, flags: Plan) -> Plan:
    mode = MODES[played.mode]
    # Practice of all that is due goes on in every language, and in both directions.
    has_one_list = mode.asks_language or played.category or played.source
    return Plan(
        mode=played.mode,
        language=played.list_language if has_one_list else None,
        category=played.category,
        deck=_deck(played, flags),
        lives=played.lives if played.series and mode.asks_category else flags.lives,
        seed=played.seed or None,
        rounds=played.rounds or flags.rounds,
        players=players_of(played),
        level=played.level if played.series else None,
        reverse=bool(played.reverse_of) if has_one_list else flags.reverse,
    )


def rules_to_resume(played: Round, usual: Settings) -> Settings:
    """The rest of a series keeps the accents that it began with, as its plan keeps the level."""
    if played.series:
        return usual._replace(easy_accents=played.easy_accents)
    return usual


def _deck(played: Round, flags: Plan) -> Deck | None:
    deck = flags.deck
    if played.source:
        from hangman_tui.library.readers import read_again

        deck = read_again(played.source, played.list_language, played.category)
    return deck if deck and deck.language == played.list_language else None
