"""The command line: reads the arguments, builds the objects and starts a front end."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from hangman_tui import __version__
from hangman_tui.library.files import ListError, read_deck
from hangman_tui.library.languages import language_codes
from hangman_tui.library.shelf import ANY, Shelf
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import LEVELS
from hangman_tui.play.sitting import Sitting
from hangman_tui.text import sentences


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="hangman-tui", description="Hangman for the terminal.")
    parser.add_argument("--lang", choices=language_codes())
    parser.add_argument("--category")
    parser.add_argument("--words", type=Path)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--lives", type=int)
    parser.add_argument("--mode", choices=MODES, default="classic")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    args = parser.parse_args(argv)
    shelf = Shelf()
    if args.lives is not None and args.lives < 1:
        parser.error("--lives must be at least 1")
    valid = [ANY, *(category.id for category in shelf.categories(args.lang or "en"))]
    if args.category and args.category not in valid:
        parser.error(f"unknown category: choose from {', '.join(valid)}")
    try:
        deck = args.words and read_deck(args.words, args.lang or "en")
    except ListError as error:
        print(f"hangman-tui: {error}", file=sys.stderr)
        return 1
    language = deck.language if deck else args.lang
    sitting = Sitting(shelf, Random())

    from hangman_tui.tui.app import HangmanApp

    app = HangmanApp(
        sitting, Plan(args.mode, language, args.category, deck, args.level, args.lives)
    )
    app.run()
    print(*sentences.farewell(sitting.tallies), sep="\n")
    return app.return_code or 0
