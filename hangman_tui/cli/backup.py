"""`hangman-tui backup` and `hangman-tui restore`."""

from argparse import Namespace

from hangman_tui.game.session import Session
from hangman_tui.plain.console import Console, run_task
from hangman_tui.tasks.backups import restore_backup, write_backup


def back_up(args: Namespace, session: Session) -> None:
    console = Console(session, spoken=args.screen_reader)
    run_task(write_backup(console, session, args.file, replace=args.replace))


def restore(args: Namespace, session: Session) -> None:
    console = Console(session, spoken=args.screen_reader)
    console.say(*run_task(restore_backup(console, session, args.file)))


COMMANDS = {"backup": back_up, "restore": restore}
