"""Builds a sitting from the flags and hands it to a front end."""

import gc
import os
import sys
from argparse import Namespace
from random import Random

from hangman_tui.cli.arguments import check_category
from hangman_tui.library.deck import Deck
from hangman_tui.library.shelf import ANY, Shelf
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.settings import Settings
from hangman_tui.remarks import About, Remark
from hangman_tui.text import sentences


def _has_terminal() -> bool:
    """Textual reads standard input and draws on standard error."""
    dumb = sys.platform != "win32" and os.environ.get("TERM", "") in ("", "dumb", "unknown")
    return sys.stdin.isatty() and sys.stderr.isatty() and not dumb


def _own_deck(args: Namespace, sitting: Sitting, *, full_screen: bool) -> Deck:
    from hangman_tui.cli.lists import read
    from hangman_tui.text.lists import doubts

    reading = read(args.words, args)
    for line in doubts(reading):
        print(line, file=sys.stderr)
    # The screen covers those lines until the game ends.
    if full_screen:
        sitting.remarks += reading.assumed[:2]
        if reading.skipped:
            sitting.remarks.append(Remark(About.SKIPPED, count=len(reading.skipped)))
    return reading.deck


def _plan(args: Namespace, shelf: Shelf, deck: Deck | None) -> Plan:
    language = deck.language if deck else args.lang
    if not deck and (args.category or (language and args.mode != "duel")):
        check_category(shelf, language, args.category or ANY)
    return Plan(args.mode, language, args.category, deck, args.level, args.lives, args.easy_accents)


def _settings(args: Namespace) -> Settings:
    flags = {name: getattr(args, name, None) for name in Settings._fields}
    flags["ascii"] = args.ascii or os.environ.get("TERM") == "linux"
    return Settings()._replace(**{name: value for name, value in flags.items() if value})


def _play_full_screen(sitting: Sitting, plan: Plan) -> int:
    # Starting up makes many objects that all stay, so collecting among them is wasted time.
    gc.disable()
    from hangman_tui.tui.app import HangmanApp

    app = HangmanApp(sitting, plan)
    gc.freeze()
    gc.enable()
    return app.play()


def play(args: Namespace, shelf: Shelf) -> int:
    sitting = Sitting(shelf, _settings(args), Random())
    full_screen = _has_terminal() and not (args.plain or args.screen_reader)
    deck = _own_deck(args, sitting, full_screen=full_screen) if args.words else None
    plan = _plan(args, shelf, deck)
    status = 0
    try:
        if full_screen:
            status = _play_full_screen(sitting, plan)
        else:
            from hangman_tui.plain.menus import Menus

            Menus(sitting, plan, spoken=args.screen_reader).play()
    except KeyboardInterrupt:
        print()
    print(*sentences.farewell(sitting.tallies), sep="\n")
    return status
