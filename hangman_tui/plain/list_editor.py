"""Where a list is typed or corrected, line by line."""

import re
from collections.abc import Iterator

from hangman_tui.importing.editing import Editing
from hangman_tui.library.cleaning import list_name
from hangman_tui.library.deck import Deck
from hangman_tui.notices import GameError
from hangman_tui.plain.console import Console
from hangman_tui.text import lists
from hangman_tui.text.i18n import _, sentence

_DELETE = re.compile(r"/delete ([1-9][0-9]{0,5})", re.IGNORECASE)


def _commands() -> str:
    return _("/save saves the list, /show repeats it, /delete 3 takes out line 3, /menu leaves.")


def _show(console: Console, lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        console.say(f"  {number}. {line}")


def decks_to_save(console: Console, editing: Editing) -> Iterator[Deck]:
    """Asks for lines, and gives the list at each /save. The draft is kept after each line."""
    if editing.is_changed:
        console.say(lists.draft_is_back())
    elif not editing.own:
        name = console.ask(_("The list's name") + f" [{lists.unnamed()}]:")
        editing.draft = editing.draft._replace(name=list_name(name))
    lines = editing.draft.text.splitlines()
    console.say("", *lists.how_to_type(), _commands())
    _show(console, lines)
    while True:
        typed = console.ask_for_cells(_("Line {number}:", number=len(lines) + 1))
        try:
            if typed.lower() == "/save" and (deck := _confirmed(console, editing)):
                yield deck
            _change(console, lines, typed)
            editing.draft = editing.draft._replace(text="\n".join(lines))
            editing.keep_draft()
        except GameError as error:
            console.say(sentence(error.notice))


def _change(console: Console, lines: list[str], typed: str) -> None:
    if (deleted := _DELETE.fullmatch(typed)) and int(deleted[1]) <= len(lines):
        console.say(_("Taken out: {line}", line=lines.pop(int(deleted[1]) - 1)))
    elif typed.lower() == "/show":
        _show(console, lines)
    elif typed.strip() and not typed.startswith("/"):
        lines.append(typed)
    else:
        console.say(_commands())


def _confirmed(console: Console, editing: Editing) -> Deck | None:
    reading = editing.read()
    if not reading.skipped:
        return reading.deck
    console.say(*map(lists.skipped, reading.skipped))
    return reading.deck if console.confirm(lists.skipped_question(reading)) else None
