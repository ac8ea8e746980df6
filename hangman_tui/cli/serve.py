"""`hangman-tui serve`: hosts a lesson."""

from argparse import Namespace
from contextlib import suppress

from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.classes import all_classes, class_for, find_class
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.new_lesson import new_lesson
from hangman_tui.classroom.records.saved_class import SavedClass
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
_FIXED_IN_A_LESSON = ("words", "lang", "category", "level", "lives", "seed", "rounds", "reverse")


def _refuse(args: Namespace, flags: tuple[str, ...], reason: str) -> None:
    for flag in flags:
        if getattr(args, flag):
            raise UsageError(f"--{flag} does not go with {reason}")


def _last_class(args: Namespace, session: Session) -> SavedClass:
    _refuse(args, _FIXED_IN_A_LESSON, "serve --resume: the lesson keeps its words and rules")
    if args.class_name:
        return find_class(args.class_name, session)
    if not (classes := all_classes(session)):
        raise ClassError(Topic.NO_CLASS)
    return classes[0]


def _lesson_of_flags(args: Namespace, session: Session, plan: Plan) -> tuple[Lesson, list[str]]:
    """A new lesson, and what the teacher should know of how her list was read."""
    doubts = []
    if args.words:
        reading = read_unit(args, session)
        plan = plan._replace(language=reading.deck.language, deck=reading.deck)
        doubts = main_doubts(reading, for_projector=True)
    elif not plan.language:
        plan = plan._replace(language=i18n.language())
        check_category(session.shelf, plan.language, plan.category)
    if plan.deck or plan.category:
        doubts += map(sentence, ChosenWords(plan, session).left_out)
    return new_lesson(plan, session), doubts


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
        class_name=args.class_name or "",
    )
    flow, full_screen = Flow(session, plan), game.is_full_screen(args)
    saved = _last_class(args, session) if args.resume else class_for(plan.class_name, session)
    if args.resume:
        lesson, doubts = None, list[str]()
    elif full_screen and not (args.words or (args.lang and args.category)):
        return game.play_full_screen(flow, [], hosting=hosting)
    else:
        lesson, doubts = _lesson_of_flags(args, session, plan)
    host = Host(saved, hosting, session, new=lesson)
    if full_screen:
        return game.play_full_screen(flow, doubts, host, hosting)
    with suppress(Leave):
        teach(Console(session, spoken=args.screen_reader), host, doubts)
    return 0


COMMANDS = {None: serve}
