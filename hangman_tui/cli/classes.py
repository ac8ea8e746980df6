"""`hangman-tui classes`: lists and names a teacher's classes, and gives their mark books."""

import sys
from argparse import Namespace

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.classes import all_classes, find_class, handle_of, rename_class
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.cli.report import print_json, print_lines
from hangman_tui.game.session import Session
from hangman_tui.notices import Notice, Topic
from hangman_tui.text.i18n import _, sentence
from hangman_tui.text.layout import table


def show(args: Namespace, session: Session) -> None:
    keys = "name", "lessons", "pupils", "date", "title"
    rows = [
        (handle_of(x), len(x.lessons), len(x.pupils), str(x.lesson.date), x.lesson.title)
        for x in all_classes(session)
    ]
    if args.json:
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
    elif rows:
        headings = _("Name"), _("Lessons"), _("Pupils"), _("Latest lesson"), ""
        print_lines(table([headings, *rows]), session)
    else:
        print(_("There is no class yet. “serve --class NAME” starts one."))


def marks(args: Namespace, session: Session) -> None:
    book = MarkBook(find_class(args.name, session))
    if args.file:
        path = book.save(args.file, replace=args.replace)
        lines = [*wording.troubles(book.rows), sentence(Notice(Topic.SAVED_AS, path=path))]
    else:
        lines = wording.mark_book_lines(book, keeps_secrets=False)
    if not args.json:
        return print_lines(lines, session)
    for trouble in wording.troubles(book.rows):
        print(trouble, file=sys.stderr)
    lessons = [{"title": each.title, "date": str(each.date)} for each in book.lessons]
    pupils = [{"name": row.pupil.name, "marks": row.marks} for row in book.rows]
    return print_json({"lessons": lessons, "pupils": pupils})


def rename(args: Namespace, session: Session) -> None:
    name = rename_class(find_class(args.name, session), args.new_name, session)
    print(_("The class is now called “{name}”.", name=name))


COMMANDS = {None: show, "list": show, "marks": marks, "rename": rename}
