"""Reads a player's file, and lets them put right how it is read."""

from hangman_tui.files import typed_path
from hangman_tui.importing.reading import name_of, read_list
from hangman_tui.importing.sheet import ALL, NONE, Choices
from hangman_tui.library.deck import Deck
from hangman_tui.library.languages import all_languages
from hangman_tui.plain.console import Console, numbered
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import _
from hangman_tui.text.layout import table


def ask_for_file(console: Console) -> Deck | None:
    """None if the player goes back."""
    if not (typed := console.ask(_("The path of the file:"))):
        return None
    path = typed_path(typed)
    old = console.session.shelf.own.named(name_of(path))
    choices = Choices(old.language if old else None)
    while True:
        reading = read_list(path, choices)
        sample = table([(entry.text, entry.clue) for entry in reading.deck.entries[:5]])
        console.say("", *sample, *lists.doubts(reading, 20), lists.summary(reading))
        places = enumerate(reading.tables[0].columns.names, 1)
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
            "gender_column": (_("Column of the genders"), optional),
        }
        if reading.takes_separator:
            separators = [(label, sign) for sign, label in lists.separators().items()]
            questions["separator"] = _("Separator"), separators
        changes = [(heading, field) for field, (heading, _values) in questions.items()]
        options = numbered([(_("Add"), "add"), *changes]) | {"0": (_("Back"), "")}
        if (field := console.choose(_("Add this list?"), options, "1")) not in questions:
            break
        heading, values = questions[field]
        choices = choices._replace(**{field: console.choose(heading, numbered(values))})
    return reading.deck if field else None
