"""Reads a list that the command line names."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from hangman_tui.cli.arguments import UsageError
from hangman_tui.cli.collector import without_collecting
from hangman_tui.game.session import Session
from hangman_tui.importing.list_file import ListFile
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import Choices
from hangman_tui.importing.weighing import Verdict, read_list
from hangman_tui.library.ids import ANY
from hangman_tui.library.own import OwnList
from hangman_tui.notices import ListError, Notice, Topic
from hangman_tui.plain.console import Console, Leave, ToMenu, numbered
from hangman_tui.study.study import Study
from hangman_tui.text import lists
from hangman_tui.text.i18n import _

_PATIENCE_SECONDS = 0.7


@contextmanager
def _progress() -> Iterator[None]:
    """A growing row of dots, for someone who is watching and has had to wait."""
    done = Event()

    def report() -> None:
        if sys.stderr.isatty() and not done.wait(_PATIENCE_SECONDS):
            print(_("Reading the list"), end=" ", file=sys.stderr, flush=True)
            while not done.wait(0.3):
                print(end=".", file=sys.stderr, flush=True)
            print(file=sys.stderr)

    reporter = Thread(target=report)
    reporter.start()
    try:
        yield
    finally:
        done.set()
        reporter.join()


def _weigh(file: ListFile, choices: Choices, old: OwnList | None = None) -> Verdict:
    # Rows hold no cycles, and looking for some would double the time.
    with without_collecting(), _progress():
        return read_list(file, choices, old)


def _choices(args: Namespace) -> Choices:
    return Choices(args.lang, *(getattr(args, name) for name in Choices._fields[1:]))


def check_file(path: Path, args: Namespace) -> Verdict:
    return _weigh(ListFile(path), _choices(args))


def _is_someone_there(args: Namespace) -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and not args.json


def _pick(file: ListFile, verdict: Verdict, args: Namespace, session: Session) -> Reading:
    """Ask which reading is right. With nobody to ask, name them and raise a ListError."""
    if _is_someone_there(args):
        options = numbered(lists.reading_options(verdict))
        with suppress(Leave, ToMenu):
            return Console(session, spoken=False).menu(lists.which_list(verdict), options)
    else:
        print(*lists.readings(verdict), sep="\n", file=sys.stderr)
    error = ListError(Topic.IN_DOUBT)
    error.notice.subject = str(file.path)
    raise error


def read(
    path: Path, args: Namespace, session: Session, old: OwnList | None = None, *, as_played: bool
) -> Reading:
    """Read a file, and ask if it is in doubt. Only --lang changes the language of a list.

    `old` is the list that it replaces. `as_played` keeps the language of its earlier rounds.
    """
    file, choices = ListFile(path), _choices(args)
    settled = old.language if old and not args.lang else ""
    verdict = _weigh(file, choices._replace(language=settled or args.lang), old)
    while verdict.is_in_doubt:
        verdict = _weigh(file, _pick(file, verdict, args, session).choices, old)
    reading = verdict.likeliest
    if as_played and reading.is_language_guessed:
        played = Study(session).list_changes.language_played(reading.deck)
        if played and played != reading.deck.language:
            settled = played
            reading = _weigh(file, reading.choices._replace(language=settled)).likeliest
    kept = [Notice(Topic.KEPT_LANGUAGE, language=settled)] if settled else []
    return reading._replace(assumed=[*reading.assumed, *kept])


def read_words(args: Namespace, session: Session, *, as_played: bool = False) -> Reading:
    """Like `read_unit`, and its doubts go to standard error."""
    reading = read_unit(args, session, as_played=as_played)
    for line in lists.main_doubts(reading):
        print(line, file=sys.stderr)
    return reading


def read_unit(args: Namespace, session: Session, *, as_played: bool = False) -> Reading:
    """The file of --words, or its part that --category names.

    With `as_played`, the file and the player's progress in it are brought to one language.
    """
    reading = read(args.words, args, session, as_played=as_played)
    if as_played and args.lang:
        Study(session).list_changes.follow_file(reading.deck)
    if not (deck := reading.deck.only(category := str(args.category or ANY))):
        names = dict.fromkeys(entry.category for entry in reading.deck.entries if entry.category)
        valid = ", ".join([*list(names)[:50], ANY])
        raise UsageError(f"no category {category!r} in {args.words}: choose from {valid}")
    return reading._replace(deck=deck)
