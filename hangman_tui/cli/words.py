"""`hangman-tui words`: prints the library, and keeps a player's own lists."""

from argparse import Namespace

from hangman_tui.cli.arguments import check_category
from hangman_tui.cli.lists import read
from hangman_tui.cli.report import print_json, print_table
from hangman_tui.library.cleaning import printable
from hangman_tui.library.deck import Deck
from hangman_tui.library.readers.entries import Skipped
from hangman_tui.notices import (
    Notice,
)
from hangman_tui.play.session import Session
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import _
from hangman_tui.text.notices import sentence


def list_lists(args: Namespace, session: Session) -> None:
    rows = [
        (language.code, category.id, names.category(category.id, category.name), category.size)
        for language in session.shelf.languages()
        for category in session.shelf.categories(language.code)
        if args.lang in (None, language.code)
    ]
    if args.json:
        keys = ("language", "category", "name", "entries")
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
    else:
        print_table(rows)


def show(args: Namespace, session: Session) -> None:
    check_category(session.shelf, args.lang, args.category)
    deck = session.shelf.deck(args.lang, args.category)
    if args.json:
        print_json(_as_json(deck, [], []))
    else:
        print_table([(entry.text, entry.english, entry.clue) for entry in deck.entries])


def check(args: Namespace, _session: Session) -> None:
    reading = read(args.file, args)
    if args.json:
        print_json(_as_json(reading.deck, reading.skipped, reading.assumed))
    else:
        print_table([(entry.text, entry.category, entry.clue) for entry in reading.deck.entries])
        print("", *lists.doubts(reading), lists.summary(reading), sep="\n")


def import_list(args: Namespace, session: Session) -> None:
    reading = read(args.file, args)
    deck = reading.deck._replace(name=printable(args.name)[:80] or reading.deck.name)
    own = session.shelf.own.add(deck, replace=args.replace)
    category = session.shelf.category_id(own)
    if args.json:
        print_json(_as_json(deck, reading.skipped, reading.assumed) | {"category": category})
    else:
        print(*lists.doubts(reading), f"{lists.added(own)} {lists.size(reading)}.", sep="\n")
        print(f"hangman-tui --lang {own.language} --category {category}")


def remove(args: Namespace, session: Session) -> None:
    session.shelf.own.remove(args.name)
    print(_("Removed “{name}”.", name=printable(args.name)))


def _as_json(deck: Deck, skipped: list[Skipped], assumed: list[Notice]) -> dict[str, object]:
    return {
        "language": deck.language,
        "entries": [
            {"text": text, "clue": clue, "english": english, "category": category}
            for text, clue, english, category in deck.entries
        ],
        "skipped": [
            {"line": s.line, "text": s.text, "reason": sentence(s.reason)} for s in skipped
        ],
        "assumed": list(map(sentence, assumed)),
    }


COMMANDS = {
    "list": list_lists,
    "show": show,
    "check": check,
    "import": import_list,
    "remove": remove,
}
