"""`hangman-tui words`: prints the library, and keeps a player's own lists."""

from argparse import Namespace

from hangman_tui.cli.arguments import check_category
from hangman_tui.cli.lists import check_file, read
from hangman_tui.cli.report import print_json, print_table
from hangman_tui.game.session import Session
from hangman_tui.importing.formats.exported import save_as_spreadsheet
from hangman_tui.importing.list_file import name_of
from hangman_tui.importing.list_language import confirmed_language
from hangman_tui.importing.reading import Reading
from hangman_tui.library.cleaning import list_name
from hangman_tui.library.deck import Deck
from hangman_tui.notices import ListError, Notice, Topic
from hangman_tui.study.study import Study
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import _, sentence


def list_lists(args: Namespace, session: Session) -> None:
    rows = [
        (language.code, str(category.id), names.category(category.id, category.name), category.size)
        for language in session.shelf.languages()
        if args.lang in (None, language.code)
        for whole in session.shelf.categories(language.code)
        for category in (
            whole,
            *(session.shelf.parts(language.code, whole.id) if whole.own else ()),
        )
    ]
    if args.json:
        keys = ("language", "category", "name", "entries")
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
    else:
        print_table(rows)


def show(args: Namespace, session: Session) -> None:
    deck = session.shelf.deck(args.lang, check_category(session.shelf, args.lang, args.category))
    if args.json:
        print_json(_as_json(deck) | {"skipped": [], "assumed": []})
    else:
        print_table([(e.text, e.picture, e.english, e.written, e.clue) for e in deck.entries])


def check(args: Namespace, _session: Session) -> None:
    verdict = check_file(args.file, args)
    reading = verdict.likeliest
    if args.json:
        print_json(_readings_as_json(verdict.readings))
    else:
        print_table([(e.text, e.category, e.clue, e.example) for e in reading.deck.entries])
        print("", *lists.doubts(reading), lists.summary(reading), sep="\n")
        if verdict.is_in_doubt:
            print("", *lists.readings(verdict), sep="\n")


def import_list(args: Namespace, session: Session) -> None:
    name = list_name(args.name) or name_of(args.file)
    old = session.shelf.own.named(name) if args.replace else None
    reading = read(args.file, args, session, old, as_played=True)
    deck = reading.deck._replace(name=name, meanings=args.meanings or reading.deck.meanings)
    if old and not args.lang:
        texts = [entry.text for entry in deck.entries]
        if confirmed_language(old.language, texts) != old.language:
            raise ListError(Topic.OTHER_SCRIPT, name=old.name, language=old.language)
    own, news = Study(session).list_changes.add(deck, replace=args.replace)
    category = str(session.shelf.category_id(own))
    if args.json:
        print_json(_readings_as_json([reading]) | {"category": category})
        session.notices.add(*news)
    else:
        added = f"{lists.added(own)} {lists.size(reading)}."
        print(*lists.doubts(reading), added, *map(sentence, news), sep="\n")
        print(f"hangman-tui --lang {own.language} --category {category}")


def remove(args: Namespace, session: Session) -> None:
    identifier = session.shelf.own.id_of(args.name)
    own = session.shelf.own.get(identifier)
    news = Study(session).list_changes.delete(identifier)
    removed = _("Removed “{name}”.", name=own.name if own else identifier)
    print(removed, *map(sentence, news), sep="\n")


def rename(args: Namespace, session: Session) -> None:
    own_lists = session.shelf.own
    own = own_lists.rename(own_lists.find(args.name), args.new_name)
    print(_("The list is now called “{name}”.", name=own.name))


def export(args: Namespace, session: Session) -> None:
    own_lists = session.shelf.own
    deck = own_lists.deck(own_lists.find(args.name))
    path = save_as_spreadsheet(deck, args.file, replace=args.replace)
    print(sentence(Notice(Topic.SAVED_AS, path=path)))


def _as_json(deck: Deck) -> dict[str, object]:
    return {"language": deck.language, "entries": [entry._asdict() for entry in deck.entries]}


def _readings_as_json(readings: list[Reading]) -> dict[str, object]:
    reading = readings[0]
    placed = zip(reading.deck.entries, reading.entry_lines(), strict=True)
    return {
        "language": reading.deck.language,
        "entries": [entry._asdict() | {"line": line} for entry, line in placed],
        "skipped": [
            {"line": s.line, "text": s.text, "reason": sentence(s.reason)} for s in reading.skipped
        ],
        "other_lines": [{"line": line, "use": use} for line, use in reading.other_lines],
        "assumed": list(map(sentence, reading.assumed)),
        "readings": [
            {
                "flags": x.choices.as_flags(),
                "language": x.deck.language,
                "count": len(x.deck.entries),
            }
            for x in readings
        ],
    }


COMMANDS = {
    "list": list_lists,
    "show": show,
    "check": check,
    "import": import_list,
    "remove": remove,
    "rename": rename,
    "export": export,
}
