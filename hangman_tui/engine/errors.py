"""Errors carry a reason that a front end turns into a sentence."""

from enum import Enum


class Reason(Enum):
    TOO_SHORT = "a secret needs at least 3 letters"
    NOT_A_WORD = "a word holds letters only"
    NO_LIVES = "lives must be at least 1"
    NOT_A_LETTER = "not a single letter"
    NOT_IN_ALPHABET = "not in the alphabet"
    NO_HINTS_LEFT = "no hints left"
    LAST_LETTER = "a hint never opens the last letter"
    NO_CLUE = "there is no clue"
    CLUE_WITHHELD = "the clue comes after the round"
    OTHER_WORD = "the answer fits the clue, but is not the secret"
    ARTICLE_MISSING = "the answer lacks the secret's article"
    OTHER_ARTICLE = "the answer has another article than the secret"
    ROUND_OVER = "the round is over"


class HangmanError(Exception):
    def __init__(self, reason: Reason, text: str = "") -> None:
        super().__init__(reason, text)
        self.reason = reason
        self.text = text

    def __str__(self) -> str:
        return f"{self.reason.value}: {self.text!r}" if self.text else self.reason.value


class Refused(HangmanError, ValueError):
    """A secret or a move that the rules do not allow. Nothing has changed."""


class RoundOver(HangmanError, RuntimeError):
    """A move after the end."""
