"""From a stored round back to a game."""

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.game import Hangman
from hangman_tui.library.languages import get_alphabet
from hangman_tui.progress.round import Round


def alphabet_of(played: Round) -> Alphabet:
    alphabet = get_alphabet(played.language)._replace(letters=played.keys)
    return alphabet.eased() if played.easy_accents else alphabet


def replay(played: Round) -> Hangman:
    game = Hangman.for_phrase(
        played.secret,
        played.lives,
        alphabet=alphabet_of(played),
        hints=played.hints,
        clue=played.clue,
        clue_time=played.clue_time,
    )
    for move in played.moves:
        game.play(move)
    return game
