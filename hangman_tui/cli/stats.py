"""`hangman-tui stats`: prints, exports, imports and resets a player's history."""

from argparse import Namespace
from contextlib import suppress

from hangman_tui.cli.report import print_json, print_lines
from hangman_tui.game.session import Session
from hangman_tui.game.validation import is_valid
from hangman_tui.library.spreadsheet import OTHER_ENDINGS, with_true_ending
from hangman_tui.notices import Notice, StorageError, Topic
from hangman_tui.plain.console import Console, Leave, ToMenu
from hangman_tui.stats import statistics
from hangman_tui.storage.export import History, read_export, write_export
from hangman_tui.study.schedule import WordInStudy
from hangman_tui.study.study import Study
from hangman_tui.text import sentences, study
from hangman_tui.text.i18n import _, sentence
from hangman_tui.text.layout import table
from hangman_tui.text.statistics import as_lines


def _fail_unless_readable(session: Session) -> None:
    if (loss := session.store.database.loss) and loss.topic is not Topic.DAMAGED_STORE:
        session.store.database.fail_unless_saving()


def show(args: Namespace, session: Session) -> None:
    stats = statistics(session)
    _fail_unless_readable(session)
    if not args.json:
        print_lines(as_lines(stats, session.today, spoken=args.screen_reader), session)
        return
    fields = ("started", "language", "secret", "won", "points")
    lists = {
        "results": [result._asdict() | {"pile": str(result.pile)} for result in stats.results],
        "recent": [{name: getattr(played, name) for name in fields} for played in stats.recent],
        "missed_most": [{"secret": secret, "lost": lost} for secret, lost in stats.missed_most],
    }
    climbs = {language: max(levels.values()) for language, levels in stats.climbs.items()}
    print_json(stats._asdict() | lists | {"words": stats.words._asdict(), "climbs": climbs})


def _word_as_json(word: WordInStudy) -> dict[str, str]:
    played = word.last_round
    return {
        "language": played.language,
        "text": played.secret,
        "meaning": sentences.meaning(played),
        "state": word.state,
        "due": word.due,
        "reverse_of": played.reverse_of,
    }


def show_words(args: Namespace, session: Session) -> None:
    words = Study(session).schedule.met()
    _fail_unless_readable(session)
    if args.json:
        print_json(list(map(_word_as_json, words)))
    elif words:
        rows = [study.word_row(word, session.study_day) for word in words]
        print_lines(table([study.word_headings(), *rows]), session)
    else:
        print(study.no_words())


def export(args: Namespace, session: Session) -> None:
    # Opening the schedule completes an upgrade, which may change rounds, so it comes first.
    decisions = Study(session).schedule.decisions.all()
    history = History(session.store.everything(), decisions)
    if loss := session.store.database.loss:
        raise StorageError(Topic.NOTHING_EXPORTED, reason=sentence(loss))
    # Any other name gets JSON.
    path = with_true_ending(args.file) if args.file.suffix.lower() in OTHER_ENDINGS else args.file
    count = write_export(history, path, is_valid, replace=args.replace)
    print(_("Rounds exported: {count}", count=count))
    if path != args.file:
        print(sentence(Notice(Topic.SAVED_AS, path=path)))


def merge(args: Namespace, session: Session) -> None:
    history = read_export(args.file, is_valid)
    count = session.store.merge(history.rounds)
    study = Study(session)
    study.schedule.decisions.merge(history.decisions)
    session.notices.add(*study.list_changes.match_all())
    session.store.database.fail_unless_saving()
    print(_("Rounds imported: {count}", count=count))


def reset(args: Namespace, session: Session) -> None:
    sure = args.yes
    with suppress(Leave, ToMenu):
        question = _("Delete all rounds and statistics for good?")
        sure = sure or Console(session, spoken=False).yes_or_no(question)
    if sure:
        session.store.reset()
        session.store.database.fail_unless_saving()
    print(_("All rounds were deleted.") if sure else _("Nothing was deleted."))


COMMANDS = {None: show, "words": show_words, "export": export, "import": merge, "reset": reset}
