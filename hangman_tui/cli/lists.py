"""Reads a list that the command line names."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from hangman_tui.cli.arguments import UsageError
from hangman_tui.cli.collector import without_collecting
from hangman_tui.library.deck import ANY
from hangman_tui.library.readers import Reading, read_list
from hangman_tui.library.readers.sheet import Choices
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


def read(path: Path, args: Namespace) -> Reading:
    choices = Choices(args.lang, *(getattr(args, name) for name in Choices._fields[1:]))
    # Rows hold no cycles, and looking for some would double the time.
    with without_collecting(), _progress():
        return read_list(path, choices)


def read_words(args: Namespace) -> Reading:
    """Like `read_unit`, and its doubts go to standard error."""
    reading = read_unit(args)
    for line in main_doubts(reading):
        print(line, file=sys.stderr)
    return reading


def read_unit(args: Namespace) -> Reading:
    """The file of --words, or its part that --category names."""
    reading = read(args.words, args)
    if not (deck := reading.deck.only(args.category or ANY)):
        names = dict.fromkeys(entry.category for entry in reading.deck.entries if entry.category)
        valid = ", ".join([*list(names)[:50], ANY])
        raise UsageError(f"no category {args.category!r} in {args.words}: choose from {valid}")
    return reading._replace(deck=deck)
