"""A round is a secret and a list of moves. Everything else is derived."""

from typing import NamedTuple

from hangman_tui.engine.game import ClueTime
from hangman_tui.engine.state import Move


class Rules(NamedTuple):
    level: str
    lives: int
    hints: int
    clue_time: ClueTime
    easy_accents: bool = False


class Round(NamedTuple):
    mode: str
    language: str
    keys: str
    rules: Rules
    secret: str
    clue: str = ""
    english: str = ""
    pile: str = ""
    # What a player's own list calls itself or this part of it; empty for a bundled category.
    title: str = ""
    # 0 for someone alone; in a duel, the number of the player who guesses.
    player: int = 0
    moves: tuple[Move, ...] = ()
    won: bool | None = None
    points: int = 0
