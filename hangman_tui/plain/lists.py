"""Adds a player's list, line by line."""

from os.path import expanduser
from pathlib import Path

from hangman_tui.library.readers import read_list
from hangman_tui.library.readers.sheet import Choices
from hangman_tui.plain.console import Console
from hangman_tui.remarks import About, Remark
from hangman_tui.text import lists
from hangman_tui.text.i18n import _
from hangman_tui.text.tables import table


def add_list(console: Console) -> None:
    if not (typed := console.ask(_("The path of the file:")).strip("'\"")):
        return
    reading = read_list(Path(expanduser(typed)), Choices())  # noqa: PTH111 - never raises
    sample = table([(entry.text, entry.clue) for entry in reading.deck.entries[:5]])
    console.say(*sample, *lists.doubts(reading), lists.summary(reading))
    if not console.confirm(_("Add this list?")):
        return
    own_lists = console.sitting.shelf.own
    try:
        console.say(lists.added(own_lists.add(reading.deck)))
    except Remark as remark:
        if remark.about is not About.LIST_EXISTS:
            raise
        if console.confirm(lists.replace_question(reading.deck.name)):
            console.say(lists.added(own_lists.add(reading.deck, replace=True)))
