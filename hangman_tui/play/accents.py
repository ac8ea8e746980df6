"""Notices when a round went wrong for want of an accent."""

from typing import NamedTuple

from hangman_tui.engine.state import GameState
from hangman_tui.play.replay import alphabet_of
from hangman_tui.progress.round import Round


class Mixup(NamedTuple):
    """A base letter that was typed, and the secret's letter that easy accents would have opened."""

    typed: str
    accented: str


def accent_mixup(played: Round, state: GameState) -> Mixup | None:
    alphabet = alphabet_of(played)
    eased, keys = alphabet.eased(), alphabet.keys_of(played.secret)
    pairs = [(miss, key) for miss in state.misses for key in keys]
    for answer in state.wrong_answers:
        if eased.is_answer(answer, played.secret):
            pairs += zip(alphabet.keys_of(answer), keys, strict=False)
    return next(
        (Mixup(*pair) for pair in pairs if pair[1] != pair[0] == eased.key_for(pair[1])), None
    )
