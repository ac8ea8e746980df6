"""Turns the flags into a plan, and hands it to a front end."""

import os
import sys
from argparse import Namespace
from datetime import UTC, timedelta
from typing import TYPE_CHECKING

from hangman_tui.cli.arguments import (
    UsageError,
    check_category,
    check_for_children,
    is_for_grown_ups,
)
from hangman_tui.cli.collector import without_collecting
from hangman_tui.cli.report import print_lines
from hangman_tui.flow.flow import Flow
from hangman_tui.game.chosen_words import ChosenWords
from hangman_tui.game.modes import CLASSIC, DAILY, MODES
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import ALONE
from hangman_tui.game.rules import Rules
from hangman_tui.game.session import Session
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import ALL_LISTS
from hangman_tui.profiles import Profiles
from hangman_tui.settings import KIDS
from hangman_tui.text import reports

if TYPE_CHECKING:
    from hangman_tui.classroom.records.class_file import Hosting
    from hangman_tui.classroom.web.host import Host

_EARLIEST_TIME_ZONE = timedelta(hours=14)
_WHAT_TO_PLAY = (
    *("command", "player", "lang", "category", "words", "mode", "resume", "date", "teams"),
    *("level", "lives", "seed", "rounds", "reverse"),
)


def is_full_screen(args: Namespace) -> bool:
    """Whether Textual can run. It reads standard input and draws on standard error."""
    if args.plain or args.screen_reader:
        return False
    if os.environ.get("TEXTUAL_DRIVER"):
        return True
    dumb = sys.platform != "win32" and os.environ.get("TERM", "") in ("", "dumb", "unknown")
    return sys.stdin.isatty() and sys.stderr.isatty() and not dumb


def is_at_a_terminal(args: Namespace) -> bool:
    return sys.stdin.isatty() or is_full_screen(args)


def asks_player(args: Namespace, profiles: Profiles) -> bool:
    """Whether to open on "Who is playing?". A script, which cannot answer, is the first player."""
    says_what_to_play = any(getattr(args, flag) not in (None, False) for flag in _WHAT_TO_PLAY)
    return is_at_a_terminal(args) and not says_what_to_play and profiles.are_several


def _own_list(args: Namespace, session: Session) -> tuple[Deck, list[str]]:
    """The deck of --words, and what the player should know of how it was read."""
    from hangman_tui.cli.lists import read_words
    from hangman_tui.text.lists import main_doubts

    if str(args.words) == "-":
        raise UsageError("--words needs a file, because the guesses come from standard input")
    # A seed must give everyone the same words, whatever each has played.
    reading = read_words(args, session, as_played=not args.seed)
    return reading.deck, main_doubts(reading)


def _checked_mode(args: Namespace, session: Session) -> str:
    name: str = args.mode or (DAILY if args.date else CLASSIC)
    mode = MODES[name]
    unusable = {
        "--date": args.date and not mode.one_a_day,
        "--seed": args.seed and not mode.seedable,
        "--teams": args.teams and not mode.for_teams,
        "--words": args.words and not mode.takes_list,
        "--category": args.category and not mode.takes_list,
        "--reverse": args.reverse and not mode.reversible,
        "--level kids": args.level == KIDS and mode.one_a_day,
    }
    for flag in filter(unusable.get, unusable):
        raise UsageError(f"{flag} does not go with --mode {name}")
    if args.date and args.date > (session.now().astimezone(UTC) + _EARLIEST_TIME_ZONE).date():
        raise UsageError(f"--date {args.date} is in the future")
    codes = (
        [each.code for each in session.shelf.languages(for_daily=True)] if mode.one_a_day else []
    )
    if codes and args.lang not in (None, *codes):
        raise UsageError(f"no daily puzzle in {args.lang}: choose from {', '.join(codes)}")
    if not args.words and (args.category or (args.lang and mode.needs_list)):
        check_category(session.shelf, args.lang, args.category)
    check_for_children(args, session)
    return name


def play_full_screen(
    flow: Flow, doubts: list[str], host: "Host | None" = None, hosting: "Hosting | None" = None
) -> int:
    # Starting up makes many objects that all stay, so collecting among them is wasted time.
    with without_collecting():
        from hangman_tui.tui.app import HangmanApp

        app = HangmanApp(flow, host, hosting)
    # The screen covers the printed ones until the game ends.
    for doubt in doubts[:2]:
        app.window.tell(doubt)
    return app.play()


def play(args: Namespace, session: Session) -> int:
    mode = _checked_mode(args, session)
    if session.settings.level == KIDS and is_for_grown_ups(args, session):
        # A flag wins over the settings, and this category has no words at the saved level.
        session.preferences.override("level", Rules().level)
    deck, doubts = _own_list(args, session) if args.words else (None, [])
    plan = Plan(
        mode=mode,
        language=deck.language if deck else args.lang,
        # A command that starts a climb is not asked which list it means.
        category=args.category or (ALL_LISTS if MODES[mode].climbs and not deck else None),
        deck=deck,
        lives=args.lives,
        seed=args.seed,
        rounds=args.rounds,
        day=args.date,
        resume=args.resume,
        players=args.teams or ALONE,
        reverse=args.reverse,
    )
    if plan.reverse and plan.language and (plan.deck or plan.category):
        # A list with no meanings is an error, as a bad file is.
        _deck = ChosenWords(plan, session).deck
    flow, status = Flow(session, plan, asks_player=asks_player(args, session.profiles)), 0
    try:
        if is_full_screen(args):
            status = play_full_screen(flow, doubts)
        else:
            from hangman_tui.plain.menus import Menus

            Menus(flow, spoken=args.screen_reader).run()
    except KeyboardInterrupt:
        print()
    print_lines(reports.goodbye(flow), session)
    return status
