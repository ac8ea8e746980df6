"""The flags of a game."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NoReturn

from hangman_tui import __version__
from hangman_tui.library.languages import language_codes
from hangman_tui.play.modes import MODES
from hangman_tui.play.scoring import LEVELS


class UsageError(Exception):
    """Wrong arguments."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A prefix that works today would become ambiguous with the next flag.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def count(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4 and int(text)):
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 9999, not {text!r}")
    return int(text)


def choice(valid: Iterable[str], text: str, metavar: str | None = None) -> dict[str, Any]:
    """The settings of a flag with fixed values, typed in any case."""
    by_lower = {value.lower(): value for value in valid}
    return {
        "type": lambda typed: by_lower.get(typed.lower(), typed),
        "choices": list(by_lower.values()),
        "help": f"{text}: %(choices)s" if metavar else text,
        "metavar": metavar,
    }


def game_parser() -> Parser:
    parser = Parser(
        prog="hangman-tui",
        usage="%(prog)s [options]",
        description="Hangman for the terminal. Flags skip the menus that they answer.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

    add = parser.add_argument_group("what to play").add_argument
    add("--lang", **choice(language_codes(), "the language of the words", "CODE"))
    add("--category", metavar="ID", help="such as novel, animals or any")
    add("--words", type=Path, metavar="FILE", help="play your own list")
    add("--mode", default="classic", **choice(MODES, "how to play"))
    add("--level", default="normal", **choice(LEVELS, "sets the lives, the hints and the clue"))
    add("--lives", type=count, metavar="N", help="overrides the level's lives")

    add = parser.add_argument_group("how it looks").add_argument
    add("--plain", action="store_true", help="line by line, with no escape codes")
    add("--screen-reader", action="store_true", help="plain, with sentences instead of art")
    add("--theme", **choice(("dark", "light", "contrast"), "the colours"))
    add("--picture", **choice(("gallows", "gentle"), "gentle is a melting snowman"))
    add("--ascii", action="store_true", help="draw with ASCII signs only")
    return parser
