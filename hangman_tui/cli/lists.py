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
from hangman_tui.notices import Notice, Topic
from hangman_tui.play.found import language_played
from hangman_tui.progress.store import Store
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


def read_words(args: Namespace, store: Store | None = None) -> Reading:
    """Like `read_unit`, and its doubts go to standard error."""
    reading = read_unit(args, store)
    for line in main_doubts(reading):
        print(line, file=sys.stderr)
    return reading


def read_unit(args: Namespace, store: Store | None = None) -> Reading:
    """The file of --words, or its part that --category names.

    With a store, its language is not guessed anew if its words have been played.
    """
    reading = read(args.words, args)
    if store and reading.is_language_guessed:
        secrets = (entry.text for entry in reading.deck.entries)
        played = language_played(store, reading.deck.piles, secrets)
        if played not in ("", reading.deck.language) and args.words.is_file():
            reading = read(args.words, args, played)
    if not (deck := reading.deck.only(args.category or ANY)):
        names = dict.fromkeys(entry.category for entry in reading.deck.entries if entry.category)
        valid = ", ".join([*list(names)[:50], ANY])
        raise UsageError(f"no category {args.category!r} in {args.words}: choose from {valid}")
    return reading._replace(deck=deck)
