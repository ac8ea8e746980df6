"""My lists on the full screen: the list of lists, the editor and the preview of a file."""

from contextlib import suppress
from pathlib import Path

from hangman_tui.flow.steps import Step
from hangman_tui.importing.editing import Editing
from hangman_tui.importing.list_file import name_of
from hangman_tui.importing.weighing import Verdict
from hangman_tui.library.own import OwnList
from hangman_tui.notices import StorageError
from hangman_tui.tasks.lists import act_on_list, add_list, begin_editing, draft_to_edit, save_edited
from hangman_tui.text import lists
from hangman_tui.text.i18n import _, sentence
from hangman_tui.text.lists import ListAction
from hangman_tui.tui.screens.base import Quit
from hangman_tui.tui.screens.my_lists import MyLists
from hangman_tui.tui.window import Window


async def my_lists(window: Window) -> Step | None:
    shelf, own = window.session.shelf, None
    with window.telling():
        draft = await draft_to_edit(window, shelf.drafts)
        if draft and (step := await _edit(window, draft.list_id)):
            return step
    while action := await window.visit(screen := MyLists(shelf.own.scan()[0], own)):
        own = screen.chosen
        with window.telling():
            if step := await _act(window, action, own):
                return step
    return None


async def _act(window: Window, action: ListAction, own: OwnList | None) -> Step | None:
    if action is ListAction.ADD:
        return await _add_from_a_file(window)
    if action is ListAction.TYPE or not own:
        return await _edit(window, "")
    if action is ListAction.EDIT:
        return await _edit(window, own.id)
    return await act_on_list(window, window.flow, own, action)


async def _add_from_a_file(window: Window) -> Step | None:
    from hangman_tui.tui.screens.file_picker import FilePicker

    picker = FilePicker(_("Add a list"))
    while path := await window.visit(picker):
        if step := await _import(window, path):
            return step
    return None


async def _import(window: Window, path: Path) -> Step | None:
    from hangman_tui.tui.screens.list_import import ImportAction, ListImport
    from hangman_tui.tui.screens.page import TextPage
    from hangman_tui.tui.screens.which_list import WhichList

    screen = ListImport(path, window.session.shelf.own.named(name_of(path)))
    await window.app.push_screen(screen)
    while answer := await window.answer_from(screen):
        if isinstance(answer, Verdict):
            if not (picked := await window.show_over(WhichList(answer, screen.trail()))):
                return None
            screen.read_with(picked.choices)
            continue
        action, reading = answer
        if action is ImportAction.DETAILS:
            lines = [lists.summary(reading), "", *lists.doubts(reading, 500)]
            await window.show_over(TextPage(_("Details"), lines))
            continue
        with window.telling():
            if step := await add_list(window, window.flow, reading.deck):
                return step
    return None


async def _edit(window: Window, list_id: str) -> Step | None:
    from hangman_tui.tui.screens.list_editor import EditorAnswer, ListEditor

    editing, step = begin_editing(window, window.session.shelf, list_id), None
    try:
        await window.switch_to(editor := ListEditor(editing))
        while not editing.is_closed:
            answer = await window.answer_from(editor)
            with window.telling():
                match answer:
                    case EditorAnswer.PAUSED:
                        editing.keep_draft()
                    case EditorAnswer.SAVE:
                        step = await save_edited(window, window.flow, editing)
                    case Quit():
                        await window.quit_after(_question_before_quitting(editing))
                    case None:
                        question = _("Leave without saving your changes?")
                        if not editing.is_changed or await window.confirm(question, _("Leave")):
                            editing.close()
        return step
    finally:
        # Quitting, a signal and a closed terminal all end the task here.
        with suppress(StorageError):
            editing.keep_draft()


def _question_before_quitting(editing: Editing) -> str:
    """Write the draft, and promise it only if that worked. Empty if nothing has changed."""
    try:
        editing.keep_draft()
    except StorageError as error:
        return sentence(error.notice) + " " + _("Quit, and lose your text?")
    question = _("Quit without saving? My lists will offer your text again.")
    return question if editing.is_changed else ""
