"""From a stored round back to a game."""

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.game import Hangman
from hangman_tui.library.blanking import blanked
from hangman_tui.library.languages import get_alphabet
from hangman_tui.progress.round import Round


def alphabet_of(played: Round) -> Alphabet:
    alphabet = get_alphabet(played.language)._replace(letters=played.keys)
    return alphabet.eased() if played.easy_accents else alphabet


def clue_during(played: Round, alphabet: Alphabet, *, pictures: bool) -> str:
    """The picture, the meaning or else the clue, and the example, with the secret blanked."""
    if played.picture and pictures:
        return f"{played.picture} {played.meaning}".strip()
    texts = played.meaning or played.clue, played.example
    clue, example = (blanked(text, played.secret, alphabet) for text in texts)
    return f"{clue} — {example}" if clue and example not in clue else clue or example


def replay(played: Round, *, pictures: bool = True) -> Hangman:
    """Without `pictures`, words stand in for an emoji."""
    alphabet = alphabet_of(played)
    game = Hangman.for_phrase(
        played.secret,
        played.lives,
        alphabet=alphabet,
        hints=played.hints,
        clue=clue_during(played, alphabet, pictures=pictures),
        clue_time=played.clue_time,
    )
    for move in played.moves:
        game.play(move)
    return game
