"""Builders that several test modules share."""

from random import Random

from hangman_tui import get_alphabet
from hangman_tui.engine.state import Kind, Move
from hangman_tui.home import data_folder
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.shelf import Shelf
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.settings import Settings


def shelf():
    return Shelf(data_folder())


def sitting(seed=1, **settings):
    return Sitting(shelf(), Settings(**settings), Random(seed))


def plan_for(*secrets, language="en", clue="", name="", **choices):
    entries = [Entry(secret, clue) for secret in secrets]
    deck = Deck(language, get_alphabet(language).extended(secrets), {"animals": entries}, name)
    return Plan(language=language, deck=deck, **choices)


def guess(match, letters):
    for letter in letters:
        match.play(Move(Kind.LETTER, letter))
    return match.state


def win(match):
    match.play(Move(Kind.ANSWER, match.round.secret))


def lose(match):
    match.play(Move(Kind.GIVE_UP))
