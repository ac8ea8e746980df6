"""`hangman-tui words`: prints the library."""

from argparse import Namespace

from hangman_tui.cli.arguments import check_category
from hangman_tui.cli.report import print_json, print_table
from hangman_tui.library.shelf import Shelf
from hangman_tui.text import names


def list_lists(args: Namespace, shelf: Shelf) -> None:
    rows = [
        (language.code, category.id, names.category(category.id, category.name), category.size)
        for language in shelf.languages()
        for category in shelf.categories(language.code)
        if args.lang in (None, language.code)
    ]
    if args.json:
        keys = ("language", "category", "name", "entries")
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
    else:
        print_table(rows)


def show(args: Namespace, shelf: Shelf) -> None:
    check_category(shelf, args.lang, args.category)
    entries = shelf.deck(args.lang, args.category).entries
    if args.json:
        records = [entry._asdict() for entry in entries]
        print_json({"language": args.lang, "entries": records, "skipped": []})
    else:
        print_table([(entry.text, entry.english, entry.clue) for entry in entries])


COMMANDS = {"list": list_lists, "show": show}
