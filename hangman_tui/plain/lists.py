"""Adds a player's list, line by line."""

from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import all_languages
from hangman_tui.library.readers import read_list
from hangman_tui.library.readers.sheet import ALL, NONE, Choices
from hangman_tui.library.typed_path import typed_path
from hangman_tui.notices import ListExistsError
from hangman_tui.plain.console import Console, numbered
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import _
from hangman_tui.text.tables import table


def add_list(console: Console) -> None:
    if not (typed := console.ask(_("The path of the file:"))):
        return
    path, choices = typed_path(typed), Choices()
    while True:
        reading = read_list(path, choices)
        sample = table([(entry.text, entry.clue) for entry in reading.deck.entries[:5]])
        console.say("", *sample, *lists.doubts(reading, 20), lists.summary(reading))
        places = enumerate(reading.layout.columns.names, 1)
        columns = [(name, str(place)) for place, name in places]
        optional = [*columns, (_("None"), NONE)]
        languages = [(names.language(each.code), each.code) for each in all_languages()]
        questions = {
            "column": (_("Column of the words"), [*columns, (_("All, as topics"), ALL)]),
            "clue_column": (_("Column of the clues"), optional),
            "language": (_("Language of the words"), languages),
            "example_column": (_("Column of the examples"), optional),
            "category_column": (_("Column of the categories"), optional),
            "header": (_("Header row"), [(_("yes"), "yes"), (_("no"), "no")]),
        }
        changes = [(heading, field) for field, (heading, _values) in questions.items()]
        options = numbered([(_("Add"), "add"), *changes]) | {"0": (_("Back"), "")}
        if (field := console.choose(_("Add this list?"), options, "1")) not in questions:
            break
        heading, values = questions[field]
        choices = choices._replace(**{field: console.choose(heading, numbered(values))})
    if field:
        _keep(console, reading.deck)


def show_lists(console: Console) -> None:
    own_lists = console.session.shelf.own.scan()[0]
    rows = [(own.name, names.language(own.language), lists.entries(own.size)) for own in own_lists]
    console.say("", _("My lists"), *(table(rows) or [_("You have no lists yet.")]))
    console.say(_("“hangman-tui words --help” shows how to type, rename, save or remove one."))


def _keep(console: Console, deck: Deck) -> None:
    own_lists = console.session.shelf.own
    try:
        console.say(lists.added(own_lists.add(deck)))
    except ListExistsError:
        if console.confirm(lists.replace_question(deck.name)):
            console.say(lists.added(own_lists.add(deck, replace=True)))
