"""Turns the flags into a plan, and hands it to a front end."""

import gc
import os
import sys
from argparse import Namespace
from datetime import UTC, datetime, timedelta

from hangman_tui.cli.arguments import UsageError, check_category
from hangman_tui.cli.report import print_lines
from hangman_tui.library.deck import Deck
from hangman_tui.library.shelf import ANY
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.remarks import About, Remark
from hangman_tui.text import reports

_EARLIEST_TIME_ZONE = timedelta(hours=14)


def _has_terminal() -> bool:
    """Textual reads standard input and draws on standard error."""
    dumb = sys.platform != "win32" and os.environ.get("TERM", "") in ("", "dumb", "unknown")
    return sys.stdin.isatty() and sys.stderr.isatty() and not dumb


def _own_deck(args: Namespace, sitting: Sitting, *, full_screen: bool) -> Deck:
    from hangman_tui.cli.lists import read_words

    reading = read_words(args)
    # The screen covers those lines until the game ends.
    if full_screen:
        skipped = [Remark(About.SKIPPED, count=len(reading.skipped))] if reading.skipped else []
        sitting.remarks += [*skipped, *reading.assumed][:2]
    return reading.deck


def _checked_mode(args: Namespace, sitting: Sitting) -> str:
    name: str = args.mode or ("daily" if args.date else "classic")
    mode = MODES[name]
    unusable = {
        "--date": args.date and not mode.dated,
        "--seed": args.seed and name != "classic",
        "--words": args.words and (mode.dated or mode.asks_secret),
        "--category": args.category and (mode.dated or mode.asks_secret),
    }
    for flag in filter(unusable.get, unusable):
        raise UsageError(f"{flag} does not go with --mode {name}")
    if args.date and args.date > (datetime.now(UTC) + _EARLIEST_TIME_ZONE).date():
        raise UsageError(f"--date {args.date} is in the future")
    codes = [language.code for language in sitting.languages(Plan(name))] if mode.dated else []
    if codes and args.lang not in (None, *codes):
        raise UsageError(f"no daily puzzle in {args.lang}: choose from {', '.join(codes)}")
    if not args.words and (args.category or (args.lang and mode.needs_list)):
        check_category(sitting.shelf, args.lang, args.category or ANY)
    return name


def _play_full_screen(sitting: Sitting, plan: Plan) -> int:
    # Starting up makes many objects that all stay, so collecting among them is wasted time.
    gc.disable()
    from hangman_tui.tui.app import HangmanApp

    app = HangmanApp(sitting, plan)
    gc.freeze()
    gc.enable()
    return app.play()


def play(args: Namespace, sitting: Sitting) -> int:
    mode = _checked_mode(args, sitting)
    full_screen = _has_terminal() and not (args.plain or args.screen_reader)
    deck = _own_deck(args, sitting, full_screen=full_screen) if args.words else None
    plan = Plan(
        mode=mode,
        language=deck.language if deck else args.lang,
        category=None if deck else args.category,
        deck=deck,
        lives=args.lives,
        seed=args.seed,
        rounds=args.rounds,
        day=args.date,
        resume=args.resume,
    )
    status = 0
    try:
        if full_screen:
            status = _play_full_screen(sitting, plan)
        else:
            from hangman_tui.plain.menus import Menus

            Menus(sitting, plan, spoken=args.screen_reader).play()
    except KeyboardInterrupt:
        print()
    print_lines(reports.parting(sitting), sitting)
    return status
