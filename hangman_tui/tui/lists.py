"""The tasks of My lists: adding, typing, editing, renaming, saving and deleting a list."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.flow.steps import Step
from hangman_tui.importing.editing import Editing
from hangman_tui.importing.formats.exported import save_as_spreadsheet
from hangman_tui.importing.reading import name_of
from hangman_tui.library.deck import Deck
from hangman_tui.library.own import OwnList
from hangman_tui.notices import ListExistsError, StorageError
from hangman_tui.study.study import Study
from hangman_tui.text import lists
from hangman_tui.text.i18n import _, sentence
from hangman_tui.text.lists import ListAction, WithDraft, WithNewerList
from hangman_tui.tui.screens.base import Quit
from hangman_tui.tui.screens.my_lists import MyLists
from hangman_tui.tui.sheets import save_sheet

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


async def my_lists(app: HangmanApp) -> Step | None:
    shelf, own = app.session.shelf, None
    with app.telling():
        if step := await _offer_drafts(app):
            return step
    while action := await app.visit(screen := MyLists(shelf.own.scan()[0], own)):
        own = screen.chosen
        with app.telling():
            task = _act_on(app, own, action) if own and action.needs_list else _make(app, action)
            if step := await task:
                return step
    return None


async def _offer_drafts(app: HangmanApp) -> Step | None:
    drafts = app.session.shelf.drafts
    for draft in drafts.all():
        match await app.choose(*lists.draft_question(draft)):
            case WithDraft.EDIT:
                return await _edit(app, draft.list_id)
            case WithDraft.DISCARD:
                drafts.discard(draft.list_id)
    return None


async def _make(app: HangmanApp, action: ListAction) -> Step | None:
    return await (_add_from_a_file(app) if action is ListAction.ADD else _edit(app, ""))


async def _act_on(app: HangmanApp, own: OwnList, action: ListAction) -> Step | None:
    own_lists = app.session.shelf.own
    match action:
        case ListAction.PLAY:
            return app.flow.play_list(own)
        case ListAction.EDIT:
            return await _edit(app, own.id)
        case ListAction.REVERSE:
            app.tell(lists.reverse_toggled(app.flow.toggle_reverse(own)))
        case ListAction.RENAME:
            if name := await app.ask(_("The list's new name:"), own.name):
                own_lists.rename(own, name)
        case ListAction.SAVE:
            suggestion = lists.file_name(own)
            await save_sheet(app, suggestion, partial(save_as_spreadsheet, own_lists.deck(own)))
        case ListAction.DELETE:
            if await app.confirm(lists.delete_question(own), _("Delete")):
                app.session.notices.add(*Study(app.session).list_changes.delete(own.id))
                app.session.shelf.drafts.discard(own.id)
    return None


async def _add_from_a_file(app: HangmanApp) -> Step | None:
    from hangman_tui.tui.screens.file_picker import FilePicker

    picker = FilePicker()
    while path := await app.visit(picker):
        if step := await _import(app, path):
            return step
    return None


async def _import(app: HangmanApp, path: Path) -> Step | None:
    from hangman_tui.tui.screens.list_import import ImportAction, ListImport
    from hangman_tui.tui.screens.page import TextPage

    old = app.session.shelf.own.named(name_of(path))
    screen = ListImport(path, old.language if old else None)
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


async def _edit(app: HangmanApp, list_id: str) -> Step | None:
    editing = Editing(app.session.shelf, list_id, lists.unnamed())
    if editing.is_changed:
        app.tell(lists.draft_is_back())
    try:
        step = await _until_saved_or_left(app, editing)
        editing.close()
        return step
    finally:
        # Quitting, a signal and a closed terminal all end the task here.
        with suppress(StorageError):
            editing.keep_draft()


async def _until_saved_or_left(app: HangmanApp, editing: Editing) -> Step | None:
    from hangman_tui.tui.screens.list_editor import EditorAnswer, ListEditor

    await app.switch_to(editor := ListEditor(editing))
    while True:
        answer = await app.answer_from(editor)
        with app.telling():
            if answer is EditorAnswer.PAUSED:
                editing.keep_draft()
            elif isinstance(answer, Quit):
                await app.quit_after(_question_before_quitting(editing))
            elif answer is None:
                question = _("Leave without saving your changes?")
                if not editing.is_changed or await app.confirm(question, _("Leave")):
                    return None
            elif deck := await _confirmed(app, editing):
                if own := editing.stored_list():
                    app.session.notices.add(*Study(app.session).list_changes.update(own, deck).news)
                    return None
                if step := await _add(app, deck):
                    return step


def _question_before_quitting(editing: Editing) -> str:
    """It promises a draft only once that has been written."""
    try:
        editing.keep_draft()
    except StorageError as error:
        return sentence(error.notice) + " " + _("Quit, and lose your text?")
    question = _("Quit without saving? My lists will offer your text again.")
    return question if editing.is_changed else ""


async def _confirmed(app: HangmanApp, editing: Editing) -> Deck | None:
    reading = editing.read()
    if reading.skipped and not await app.confirm(lists.skipped_question(reading), _("Save")):
        return None
    if not (newer := editing.newer_list()):
        return reading.deck
    match await app.choose(*lists.newer_list_question(newer, len(reading.deck.entries))):
        case WithNewerList.KEEP_BOTH:
            return editing.keep_both(reading.deck)
        case WithNewerList.REPLACE:
            return reading.deck
    return None


async def _add(app: HangmanApp, deck: Deck) -> Step | None:
    """Leads to the list's tile. None if the player will not replace a list of that name."""
    changes = Study(app.session).list_changes
    try:
        own, news = changes.add(deck)
    except ListExistsError:
        if not await app.confirm(lists.replace_question(deck.name), _("Replace")):
            return None
        own, news = changes.add(deck, replace=True)
    app.tell(lists.added(own))
    app.session.notices.add(*news)
    return app.flow.show_list(own)
