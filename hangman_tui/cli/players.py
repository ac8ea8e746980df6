"""`hangman-tui players`: lists, adds, renames and removes the people who play."""

from argparse import Namespace

from hangman_tui.cli.report import print_json
from hangman_tui.game.session import Session
from hangman_tui.plain.console import Console, Leave, ToMenu, run_task
from hangman_tui.tasks.players import create_player, remove_player
from hangman_tui.text.i18n import _


def show(args: Namespace, session: Session) -> None:
    names = [profile.name for profile in session.profiles.all()]
    if args.json:
        print_json([{"name": name} for name in names])
    else:
        print(*names, sep="\n")


def add(args: Namespace, session: Session) -> None:
    profile = create_player(session, args.name, is_a_child=args.child)
    print(_("Added the player “{name}”.", name=profile.name))


def rename(args: Namespace, session: Session) -> None:
    profile = session.profiles.find(args.name)
    session.profiles.rename(profile, args.new_name)
    print(_("The player is now called “{name}”.", name=profile.name))


def remove(args: Namespace, session: Session) -> None:
    console, profile = Console(session, spoken=False), session.profiles.find(args.name)
    try:
        run_task(remove_player(console, session, profile, sure=args.yes))
    except (Leave, ToMenu):
        print(_("Nobody was removed."))


COMMANDS = {None: show, "list": show, "add": add, "rename": rename, "remove": remove}
