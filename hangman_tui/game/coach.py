"""Reviews a finished round against the words that the player could have expected."""

from typing import NamedTuple

from hangman_tui.game.match import Match
from hangman_tui.game.replay import alphabet_of, replay
from hangman_tui.library.bundled_lists import bundled_words
from hangman_tui.solver.review import ReviewedMove, review
from hangman_tui.storage.round import Round


class Review(NamedTuple):
    round: Round
    steps: list[ReviewedMove]
    # How many words were assumed, and whether they are the round's list or all of its language's.
    words: int
    from_its_list: bool
    # Whether the answer had to be added to them.
    unlisted: bool


def review_round(match: Match) -> Review:
    played = match.round
    listed = match.listed_words()
    words = listed or sorted(bundled_words(played.language))
    alphabet = alphabet_of(played)
    unlisted = not {played.secret, alphabet.lower(played.secret)} & set(words)
    game = replay(played._replace(moves=()))
    steps = review(game, played.moves, [*words, played.secret], alphabet)
    return Review(played, steps, len(words), bool(listed), unlisted)
