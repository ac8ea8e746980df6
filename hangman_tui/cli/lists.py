"""Reads a list that the command line names."""

import gc
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from hangman_tui.library.readers import Reading, read_list
from hangman_tui.library.readers.sheet import Choices
from hangman_tui.text.i18n import _
from hangman_tui.text.lists import doubts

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
    choices = Choices(args.lang, args.encoding, args.separator, args.column, args.clue_column)
    # Rows hold no cycles, and looking for some would double the time.
    gc.disable()
    try:
        with _progress():
            return read_list(path, choices)
    finally:
        gc.freeze()
        gc.enable()


def read_words(args: Namespace) -> Reading:
    """The file of --words, with what was assumed or skipped on standard error."""
    reading = read(args.words, args)
    for line in doubts(reading):
        print(line, file=sys.stderr)
    return reading
