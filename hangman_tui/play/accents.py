"""When easy accents are offered: after the first round that went wrong for want of them."""

from typing import NamedTuple

from hangman_tui.engine.state import GameState
from hangman_tui.play.match import Match
from hangman_tui.play.players import Party
from hangman_tui.play.replay import alphabet_of
from hangman_tui.play.rules import is_shared
from hangman_tui.play.series import Series
from hangman_tui.progress.round import Round
from hangman_tui.progress.store import Store


class AccentMixup(NamedTuple):
    """A base letter that was typed, and the secret's letter that easy accents would have opened."""

    typed: str
    accented: str


def _mixup(played: Round, state: GameState) -> AccentMixup | None:
    alphabet = alphabet_of(played)
    eased, keys = alphabet.eased(), alphabet.keys_of(played.secret)
    pairs = [(miss, key) for miss in state.misses for key in keys]
    for answer in state.wrong_answers:
        if eased.is_answer(answer, played.secret):
            pairs += zip(alphabet.keys_of(answer), keys, strict=False)
    for typed, key in pairs:
        if typed != key and eased.key_for(key) == typed:
            return AccentMixup(typed, key)
    return None


def reason_to_offer(series: Series, match: Match, store: Store) -> AccentMixup | None:
    """Only once, and only to someone whose own settings make the rules."""
    sets_the_rules = series.players.party is Party.ALONE and not is_shared(series.plan)
    if series.rules.easy_accents or not sets_the_rules:
        return None
    mixup = _mixup(match.round, match.state)
    return mixup if mixup and store.is_first_offer("easy accents") else None
