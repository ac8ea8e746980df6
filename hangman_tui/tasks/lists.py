"""The tasks of My lists. A front end adds its own menu, editor and preview of a file."""

import re
from functools import partial
from pathlib import Path

from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.importing.editing import Editing
from hangman_tui.importing.formats.exported import save_as_spreadsheet
from hangman_tui.library.cleaning import list_name
from hangman_tui.library.deck import Deck
from hangman_tui.library.drafts import Draft, Drafts
from hangman_tui.library.own import OwnList
from hangman_tui.library.shelf import Shelf
from hangman_tui.notices import ListExistsError
from hangman_tui.tasks.dialogue import Dialogue, save_sheet
from hangman_tui.text import lists
from hangman_tui.text.i18n import _
from hangman_tui.text.lists import ListAction


async def draft_to_edit(dialogue: Dialogue, drafts: Drafts) -> Draft | None:
    """Ask what to do with each unsaved text, until the player wants to go on with one."""
    answers = [
        (_("Go on with it"), "edit"),
        (_("Keep it for later"), "keep"),
        (_("Discard it"), "discard"),
    ]
    for draft in drafts.all():
        question = _("You have unsaved text for “{name}”.", name=draft.name or lists.unnamed())
        match await dialogue.choose(question, answers):
            case "edit":
                return draft
            case "discard":
                drafts.discard(draft.list_id)
    return None


async def act_on_list(
    dialogue: Dialogue, flow: Flow, own: OwnList, action: ListAction
) -> Step | None:
    """Do anything to a list but edit it. Only playing it leads to a step."""
    shelf = flow.session.shelf
    match action:
        case ListAction.PLAY:
            return flow.play_list(own)
        case ListAction.REVERSE:
            dialogue.tell(_direction_of(flow.toggle_reverse(own)))
        case ListAction.RENAME:
            name = await dialogue.ask(_("The list's new name:"), own.name)
            if name not in ("", own.name):
                name = shelf.own.rename(own, name).name
                dialogue.tell(_("The list is now called “{name}”.", name=name))
        case ListAction.SAVE:
            write = partial(save_as_spreadsheet, shelf.own.deck(own))
            await save_sheet(dialogue, _file_name(own), write)
        case ListAction.DELETE:
            if await dialogue.confirm(_("Delete “{name}” for good?", name=own.name), _("Delete")):
                news = flow.study.list_changes.delete(own.id)
                shelf.drafts.discard(own.id)
                dialogue.tell(_("Removed “{name}”.", name=own.name))
                flow.session.notices.add(*news)
    return None


async def add_list(dialogue: Dialogue, flow: Flow, deck: Deck, no: str = "") -> Step | None:
    """Save a new list, and lead to its tile.

    Gives None if the player will not replace a namesake. `no` is the label of that answer.
    """
    changes = flow.study.list_changes
    try:
        own, news = changes.add(deck)
    except ListExistsError:
        question = _("There is already a list “{name}”. Replace it?", name=deck.name)
        if not await dialogue.confirm(question, _("Replace"), no):
            return None
        own, news = changes.add(deck, replace=True)
    dialogue.tell(lists.added(own))
    flow.session.notices.add(*news)
    return flow.show_list(own)


def begin_editing(dialogue: Dialogue, shelf: Shelf, list_id: str) -> Editing:
    """Open a list for editing, or for an empty id a new one."""
    editing = Editing(shelf, list_id, lists.unnamed())
    if editing.is_changed:
        dialogue.tell(_("This is the text that you had not saved."))
    return editing


async def save_edited(dialogue: Dialogue, flow: Flow, editing: Editing) -> Step | None:
    """Save the editor's text and close it, unless the player backs out. A new list gives a step."""
    if not (deck := await _deck_to_save(dialogue, editing)):
        return None
    step = None
    if own := editing.stored_list():
        own, news = flow.study.list_changes.update(own, deck)
        dialogue.tell(lists.description(own))
        flow.session.notices.add(*news)
    else:
        while not (step := await add_list(dialogue, flow, deck, no=_("Rename"))):
            free_name = flow.session.shelf.own.free_name(deck.name)
            if not (name := list_name(await dialogue.ask(_("The list's new name:"), free_name))):
                return None
            # It is read again, because it had the language of the list that it was to replace.
            deck = editing.read(name).deck
    editing.close()
    return step


async def _deck_to_save(dialogue: Dialogue, editing: Editing) -> Deck | None:
    """Ask before lines are left out, and before a list that has changed meanwhile is replaced."""
    reading = editing.read()
    deck, skipped = reading.deck, reading.skipped
    question = _("Lines that cannot be played: {count}. Save without them?", count=len(skipped))
    if skipped and not await dialogue.confirm(question, _("Save")):
        return None
    if not (newer := editing.newer_list()):
        return deck
    question = _(
        "“{name}” may have changed since you began. It has {theirs}, and your text has {ours}.",
        name=newer.name,
        theirs=lists.entries(newer.size),
        ours=lists.entries(len(deck.entries)),
    )
    answers = [(_("Keep both, as two lists"), True), (_("Replace it with my text"), False)]
    if (keeps_both := await dialogue.choose(question, answers)) is None:
        return None
    return editing.keep_both(deck) if keeps_both else deck


def _direction_of(own: OwnList) -> str:
    if own.reverse:
        return _("“{name}” now plays its meanings, with its words as clues.", name=own.name)
    return _("“{name}” now plays its words.", name=own.name)


def _file_name(own: OwnList) -> str:
    """A file's name for the list. Unlike its id, it keeps Level A+ apart from Level A."""
    words = re.findall(r'[^\s<>:"/\\|?*]+', own.name.replace("İ", "i").lower())
    return str(Path("~", f"{'-'.join(words).lstrip('.') or own.id}.xlsx"))
