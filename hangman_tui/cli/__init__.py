"""The command line. Whatever goes wrong is one line on standard error and an exit status."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from importlib import import_module
from random import Random

from hangman_tui.cli import game
from hangman_tui.cli.arguments import UsageError, parse
from hangman_tui.home import folders
from hangman_tui.library.cleaning import printable
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.settings import Settings
from hangman_tui.remarks import Remark
from hangman_tui.text import i18n
from hangman_tui.text.remarks import sentence


def _use_utf8() -> None:
    """Under LC_ALL=C the streams would be ASCII, and a closed one is None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="ignore")


def _fail(message: object, status: int = 1) -> int:
    print(f"hangman-tui: {printable(str(message))}", file=sys.stderr)
    return status


def _sitting(args: Namespace) -> Sitting:
    flags = {name: getattr(args, name, None) for name in Settings._fields}
    if flags["ascii"] is None and os.environ.get("TERM") == "linux":
        flags["ascii"] = True
    given = {name: value for name, value in flags.items() if value is not None}
    return Sitting(*folders(), given, Random())


def _run(args: Namespace) -> int:
    sitting = _sitting(args)
    i18n.set_language(sitting.settings.ui_lang)
    with closing(sitting.store.database):
        if args.command is None:
            return game.play(args, sitting)
        import_module(f"{__name__}.{args.command}").COMMANDS[args.action](args, sitting)
    for remark in sitting.take_remarks():
        print(sentence(remark), file=sys.stderr)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    _use_utf8()
    try:
        status = _run(parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except UsageError as error:
        return _fail(error, 2)
    except Remark as remark:
        return _fail(sentence(remark))
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EIO):
            # Nobody is reading. Python would complain again as it flushes on exit.
            for descriptor in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            return 1
        if os.environ.get("HANGMAN_TUI_DEBUG"):
            raise
        return _fail(f"internal error: {error!r} (HANGMAN_TUI_DEBUG=1 shows where)")
    return status
