"""Reads a list that the command line names."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from hangman_tui.cli.arguments import UsageError
from hangman_tui.cli.collector import without_collecting
from hangman_tui.game.session import Session
from hangman_tui.importing.reading import Reading, read_list
from hangman_tui.importing.sheet import Choices
from hangman_tui.library.ids import ANY
from hangman_tui.notices import Notice, Topic
from hangman_tui.study.study import Study
from hangman_tui.text.i18n import _
from hangman_tui.text.lists import main_doubts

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


def read(path: Path, args: Namespace, settled: str = "") -> Reading:
    """`settled` is the language that the list has had so far. Only --lang changes that."""
    choices = Choices(args.lang, *(getattr(args, name) for name in Choices._fields[1:]))
    is_kept = settled and not args.lang
    # Rows hold no cycles, and looking for some would double the time.
    with without_collecting(), _progress():
        reading = read_list(path, choices._replace(language=settled) if is_kept else choices)
    kept = [Notice(Topic.KEPT_LANGUAGE, language=settled)] if is_kept else []
    return reading._replace(assumed=[*reading.assumed, *kept])


def read_as_played(path: Path, args: Namespace, session: Session) -> Reading:
    """Read a file. The language that its words were played in wins over a guess."""
    reading = read(path, args)
    played = reading.is_language_guessed and Study(session).list_changes.language_played(
        reading.deck
    )
    if played and played != reading.deck.language and path.is_file():
        return read(path, args, played)
    return reading


def read_words(args: Namespace, session: Session | None = None) -> Reading:
    """Like `read_unit`, and its doubts go to standard error."""
    reading = read_unit(args, session)
    for line in main_doubts(reading):
        print(line, file=sys.stderr)
    return reading


def read_unit(args: Namespace, session: Session | None = None) -> Reading:
    """The file of --words, or its part that --category names.

    With a session, the file and the player's progress in it are brought to one language.
    """
    reading = read_as_played(args.words, args, session) if session else read(args.words, args)
    if session and args.lang:
        Study(session).list_changes.follow_file(reading.deck)
    if not (deck := reading.deck.only(category := str(args.category or ANY))):
        names = dict.fromkeys(entry.category for entry in reading.deck.entries if entry.category)
        valid = ", ".join([*list(names)[:50], ANY])
        raise UsageError(f"no category {category!r} in {args.words}: choose from {valid}")
    return reading._replace(deck=deck)
