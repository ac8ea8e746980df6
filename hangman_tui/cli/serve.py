"""`hangman-tui serve`: hosts a class."""

from argparse import Namespace
from contextlib import suppress

from hangman_tui.classroom.records.classes import earlier_classes, new_class
from hangman_tui.classroom.records.saved_class import Hosting, SavedClass
from hangman_tui.classroom.web.host import Host
from hangman_tui.cli import game
from hangman_tui.cli.arguments import UsageError, check_category, check_for_children
from hangman_tui.cli.lists import read_unit
from hangman_tui.flow.flow import Flow
from hangman_tui.game.chosen_words import ChosenWords
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import CLASS
from hangman_tui.game.session import Session
from hangman_tui.notices import ClassError, Topic
from hangman_tui.plain.console import Console, Leave
from hangman_tui.plain.hosting import teach
from hangman_tui.text import i18n
from hangman_tui.text.i18n import sentence
from hangman_tui.text.lists import main_doubts

_FOR_ONE_SCREEN = ("mode", "date", "teams")
_FIXED_IN_A_CLASS = ("words", "lang", "category", "level", "lives", "seed", "rounds", "reverse")


def _refuse(args: Namespace, flags: tuple[str, ...], reason: str) -> None:
    for flag in flags:
        if getattr(args, flag):
            raise UsageError(f"--{flag} does not go with {reason}")


def _last_class(args: Namespace, session: Session) -> SavedClass:
    _refuse(args, _FIXED_IN_A_CLASS, "serve --resume: the class keeps its words and rules")
    if not (classes := earlier_classes(session)):
        raise ClassError(Topic.NO_CLASS)
    return classes[0]


def _class_of_flags(args: Namespace, session: Session, plan: Plan) -> tuple[SavedClass, list[str]]:
    """A new class, and what the teacher should know of how her list was read."""
    doubts = []
    if args.words:
        reading = read_unit(args)
        plan = plan._replace(language=reading.deck.language, deck=reading.deck)
        doubts = main_doubts(reading, for_projector=True)
    elif not plan.language:
        plan = plan._replace(language=i18n.language())
        check_category(session.shelf, plan.language, plan.category)
    if plan.deck or plan.category:
        doubts += map(sentence, ChosenWords(plan, session).left_out)
    return new_class(plan, session), doubts


def serve(args: Namespace, session: Session) -> int:
    _refuse(args, _FOR_ONE_SCREEN, "serve")
    if not args.words and (args.lang or args.category):
        check_category(session.shelf, args.lang, args.category)
        check_for_children(args, session)
    hosting = Hosting(args.host, args.port, args.public_url, args.max_pupils)
    plan = Plan(
        language=args.lang,
        category=args.category,
        lives=args.lives,
        seed=args.seed,
        rounds=args.rounds,
        players=CLASS,
        reverse=args.reverse,
    )
    flow, full_screen = Flow(session, plan), game.is_full_screen(args)
    if args.resume:
        saved, doubts = _last_class(args, session), list[str]()
    elif full_screen and not (args.words or (args.lang and args.category)):
        return game.play_full_screen(flow, [], hosting=hosting)
    else:
        saved, doubts = _class_of_flags(args, session, plan)
    host = Host(saved, hosting, session)
    if full_screen:
        return game.play_full_screen(flow, doubts, host, hosting)
    with suppress(Leave):
        teach(Console(session, spoken=args.screen_reader), host, doubts)
    return 0


COMMANDS = {None: serve}
