"""The command line. Whatever goes wrong is one line on standard error and an exit status."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from random import Random

from hangman_tui.cli import game
from hangman_tui.cli.arguments import UsageError, parse
from hangman_tui.files import folders
from hangman_tui.game.session import Session, local_now
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import GameError
from hangman_tui.profiles import Profile, Profiles
from hangman_tui.settings import Settings
from hangman_tui.study.study import close_session
from hangman_tui.text import i18n
from hangman_tui.text.i18n import sentence

# The errors of a closed pipe or terminal. Windows calls a closed pipe an invalid argument.
_NOBODY_IS_READING = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)


def _use_utf8() -> None:
    """Make the streams UTF-8. Under LC_ALL=C they would be ASCII, and a closed one is None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="ignore")


def _fail(message: object, status: int = 1) -> int:
    print(f"hangman-tui: {printable(str(message))}", file=sys.stderr)
    return status


def _drop_unwritten_output() -> None:
    """Discard what cannot be written, or Python would try again on exit and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _profile(args: Namespace) -> Profile:
    profiles = Profiles(*folders())
    if args.player is None:
        return profiles.last_chosen() if game.asks_player(args, profiles) else profiles.first
    try:
        return profiles.find(args.player)
    except GameError as error:
        raise UsageError(sentence(error.notice)) from error


def _session(args: Namespace) -> Session:
    flags = {name: getattr(args, name, None) for name in Settings._fields}
    if flags["ascii"] is None and os.environ.get("TERM") == "linux":
        flags["ascii"] = True
    given = {name: value for name, value in flags.items() if value is not None}
    return Session(
        *folders(),
        given,
        Random(),
        local_now,
        locale=i18n.from_locale(os.environ),
        spoken=args.screen_reader,
        profile=_profile(args),
    )


def _run(args: Namespace) -> int:
    session = _session(args)
    i18n.set_language(session.settings.ui_lang)
    try:
        if args.command is None:
            return game.play(args, session)
        command = import_module(f"{__name__}.{args.command}").COMMANDS[args.action]
        status: int | None = command(args, session)
    finally:
        close_session(session)
    session.notices.deliver_to(lambda notice: print(sentence(notice), file=sys.stderr))
    return status or 0


def main(argv: Sequence[str] | None = None) -> int:
    _use_utf8()
    try:
        status = _run(parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except UsageError as error:
        return _fail(error, 2)
    except GameError as error:
        return _fail(sentence(error.notice))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename or error.errno not in _NOBODY_IS_READING:
            with suppress(OSError):
                _fail(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        _drop_unwritten_output()
        return 1
    except Exception as error:
        if os.environ.get("HANGMAN_TUI_DEBUG"):
            raise
        return _fail(f"internal error: {error!r} (HANGMAN_TUI_DEBUG=1 shows where)")
    return status
