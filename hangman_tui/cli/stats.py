"""`hangman-tui stats`: prints, exports, imports and resets a player's history."""

from argparse import Namespace
from contextlib import suppress

from hangman_tui.cli.report import print_json, print_lines
from hangman_tui.plain.console import Console, Leave, ToMenu
from hangman_tui.play import history
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.stats import statistics
from hangman_tui.remarks import About
from hangman_tui.text.i18n import _
from hangman_tui.text.statistics import as_lines


def _insist(sitting: Sitting, *, writing: bool) -> None:
    """A game may go on without its store. A command that is about the store must fail."""
    failure = sitting.store.database.failure
    if failure and (writing or failure.about is About.NEWER_STORE):
        raise failure


def show(args: Namespace, sitting: Sitting) -> None:
    stats = statistics(sitting.store, sitting.today)
    _insist(sitting, writing=False)
    if not args.json:
        print_lines(as_lines(stats, spoken=args.screen_reader), sitting)
        return
    fields = ("started", "language", "secret", "won", "points")
    lists = {
        "results": [result._asdict() for result in stats.results],
        "recent": [{name: getattr(played, name) for name in fields} for played in stats.recent],
        "missed_most": [{"secret": secret, "lost": lost} for secret, lost in stats.missed_most],
    }
    print_json(stats._asdict() | lists)


def export(args: Namespace, sitting: Sitting) -> None:
    rounds = sitting.store.everything()
    _insist(sitting, writing=False)
    count = history.export(rounds, args.file, replace=args.replace)
    print(_("Rounds exported: {count}", count=count))


def merge(args: Namespace, sitting: Sitting) -> None:
    count = sitting.store.merge(history.read_export(args.file))
    _insist(sitting, writing=True)
    print(_("Rounds imported: {count}", count=count))


def reset(args: Namespace, sitting: Sitting) -> None:
    sure = args.yes
    with suppress(Leave, ToMenu):
        question = _("Delete all rounds and statistics for good?")
        sure = sure or Console(sitting, spoken=False).confirm(question)
    if sure:
        sitting.store.reset()
        _insist(sitting, writing=True)
    print(_("All rounds were deleted.") if sure else _("Nothing was deleted."))


COMMANDS = {None: show, "export": export, "import": merge, "reset": reset}
