"""Hangman for the terminal. The names here are the public engine, described in docs/engine.md."""

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.errors import HangmanError, Reason, Refused, RoundOver
from hangman_tui.engine.game import Hangman
from hangman_tui.engine.state import GameState, Outcome
from hangman_tui.library.languages import get_alphabet

__version__ = "0.1.0"
__all__ = [
    "Alphabet",
    "GameState",
    "Hangman",
    "HangmanError",
    "Outcome",
    "Reason",
    "Refused",
    "RoundOver",
    "get_alphabet",
]
