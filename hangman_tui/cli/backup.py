"""`hangman-tui backup` and `hangman-tui restore`."""

import sys
from argparse import Namespace
from contextlib import suppress

from hangman_tui.game.session import Session
from hangman_tui.notices import Notice, Topic
from hangman_tui.plain.console import Console, Leave, ToMenu, run_task
from hangman_tui.tasks.backups import restore_backup, write_backup


def back_up(args: Namespace, session: Session) -> None:
    console = Console(session, spoken=args.screen_reader)
    path = run_task(write_backup(console, session, args.file, replace=args.replace))
    console.tell(Notice(Topic.SAVED_AS, path=path.absolute()))


def restore(args: Namespace, session: Session) -> None:
    console = Console(session, spoken=args.screen_reader)
    with suppress(Leave, ToMenu):
        task = restore_backup(console, session, args.file, can_ask=sys.stdin.isatty())
        console.say(*run_task(task))


COMMANDS = {"backup": back_up, "restore": restore}
