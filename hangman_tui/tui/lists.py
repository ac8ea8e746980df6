"""The tasks of My lists: adding, typing, editing, renaming, saving and deleting a list."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.library.cleaning import slug
from hangman_tui.library.deck import Deck
from hangman_tui.library.list_export import save_as_spreadsheet
from hangman_tui.library.own import OwnList
from hangman_tui.notices import ListError, ListExistsError, Topic
from hangman_tui.play.steps import Step
from hangman_tui.text import lists
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.my_lists import ListAction, MyLists
from hangman_tui.tui.sheets import save_sheet

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


async def my_lists(app: HangmanApp) -> Step | None:
    shelf = app.session.shelf
    screen = MyLists(shelf.own.scan()[0], None)
    while action := await app.visit(screen):
        own = screen.chosen
        with app.telling():
            if step := await (_act_on(app, own, action) if own else _make(app, action)):
                return step
        screen = MyLists(shelf.own.scan()[0], own)
    return None


async def _make(app: HangmanApp, action: ListAction) -> Step | None:
    return await (add_from_a_file(app) if action is ListAction.ADD else _edit(app, None))


async def _act_on(app: HangmanApp, own: OwnList, action: ListAction) -> Step | None:
    own_lists = app.session.shelf.own
    match action:
        case ListAction.TYPE | ListAction.ADD:
            return await _make(app, action)
        case ListAction.PLAY:
            return app.flow.play_list(own)
        case ListAction.EDIT:
            return await _edit(app, own)
        case ListAction.RENAME:
            if name := await app.ask(_("The list's new name:"), own.name):
                own_lists.rename(own, name)
        case ListAction.SAVE:
            suggestion = str(Path("~", f"{slug(own.name)}.xlsx"))
            await save_sheet(app, suggestion, partial(save_as_spreadsheet, own_lists.deck(own)))
        case ListAction.DELETE:
            if await app.confirm(_("Delete “{name}” for good?", name=own.name), _("Delete")):
                own_lists.delete(own.id)
    return None


async def add_from_a_file(app: HangmanApp) -> Step | None:
    from hangman_tui.tui.screens.file_picker import FilePicker

    picker = FilePicker()
    while path := await app.visit(picker):
        if step := await _import(app, path):
            return step
    return None


async def _import(app: HangmanApp, path: Path) -> Step | None:
    from hangman_tui.tui.screens.list_import import ImportAction, ListImport
    from hangman_tui.tui.screens.page import TextPage

    screen = ListImport(path)
    await app.push_screen(screen)
    while answer := await app.answer_from(screen):
        action, reading = answer
        if action is ImportAction.DETAILS:
            lines = [lists.summary(reading), "", *lists.doubts(reading, 500)]
            await app.show_over(TextPage(_("Details"), lines))
            continue
        with app.telling():
            if step := await _add(app, reading.deck):
                return step
    return None


async def _edit(app: HangmanApp, own: OwnList | None) -> Step | None:
    from hangman_tui.tui.screens.list_editor import MOST_ENTRIES, ListEditor

    if own and own.size > MOST_ENTRIES:
        raise ListError(Topic.TOO_LONG_TO_EDIT, limit=MOST_ENTRIES)
    own_lists = app.session.shelf.own
    editor = ListEditor(own, own and own_lists.deck(own))
    while True:
        if not await app.visit(editor):
            question = _("Leave without saving your changes?")
            if not editor.changed or await app.confirm(question, _("Leave")):
                return None
            continue
        with app.telling():
            reading = editor.read()
            question = _(
                "Lines that cannot be played: {count}. Save without them?",
                count=len(reading.skipped),
            )
            if reading.skipped and not await app.confirm(question, _("Save")):
                continue
            if own:
                own_lists.update(own, reading.deck)
                return None
            if step := await _add(app, reading.deck):
                return step


async def _add(app: HangmanApp, deck: Deck) -> Step | None:
    """Leads to the list's tile. None if the player will not replace a list of that name."""
    own_lists = app.session.shelf.own
    try:
        own = own_lists.add(deck)
    except ListExistsError:
        if not await app.confirm(lists.replace_question(deck.name), _("Replace")):
            return None
        own = own_lists.add(deck, replace=True)
    app.tell(lists.added(own))
    return app.flow.show_list(own)
