"""A snapshot, drawn as lines."""

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.state import GameState
from hangman_tui.play.replay import Grammar
from hangman_tui.text import pictures, sentences
from hangman_tui.text.spoken import words_of


def drawn(state: GameState, alphabet: Alphabet, grammar: Grammar, picture: str) -> list[str]:
    art = pictures.as_text(picture, pictures.step(state))
    mask = "   ".join(" ".join(cell or "_" for cell in word) for word in words_of(state, alphabet))
    status = sentences.lives(state.lives_left)
    if state.misses:
        status += f"   {sentences.missed(state, alphabet)}"
    return [*art, f"{grammar.article}  {mask}  {grammar.gender}".strip(), status]
