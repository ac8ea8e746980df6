"""My lists, as numbered menus."""

from functools import partial

from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.importing.editing import Editing
from hangman_tui.importing.formats.exported import save_as_spreadsheet
from hangman_tui.library.cleaning import list_name
from hangman_tui.library.deck import Deck
from hangman_tui.library.own import OwnList
from hangman_tui.notices import GameError, ListExistsError
from hangman_tui.plain.console import Console, numbered
from hangman_tui.plain.list_editor import decks_to_save
from hangman_tui.plain.list_import import ask_for_file
from hangman_tui.plain.sheets import save_sheet
from hangman_tui.study.study import Study
from hangman_tui.text import lists
from hangman_tui.text.i18n import _, sentence
from hangman_tui.text.lists import ListAction, WithDraft, WithNewerList


def my_lists(console: Console, flow: Flow) -> Step | None:
    shelf = flow.session.shelf
    for draft in shelf.drafts.all():
        question, answers = lists.draft_question(draft)
        match console.choose(question, numbered(answers), "1"):
            case WithDraft.EDIT:
                return _edit(console, flow, draft.list_id)
            case WithDraft.DISCARD:
                shelf.drafts.discard(draft.list_id)
    own_lists = shelf.own.scan()[0]
    options: dict[str, tuple[str, OwnList | ListAction | None]] = {
        **numbered([(lists.description(own), own) for own in own_lists]),
        **_actions(for_a_list=False),
        "0": (_("Back"), None),
    }
    heading = _("My lists") if own_lists else _("You have no lists yet.")
    match console.choose(heading, options, "0"):
        case ListAction.TYPE:
            return _edit(console, flow, "")
        case ListAction.ADD if deck := ask_for_file(console):
            return _add(console, flow, deck)
        case OwnList() as own:
            return _act_on(console, flow, own)
    return None


def _actions(*, for_a_list: bool) -> dict[str, tuple[str, ListAction]]:
    actions = lists.actions().items()
    return {key: (label, each) for each, (key, label) in actions if each.needs_list == for_a_list}


def _act_on(console: Console, flow: Flow, own: OwnList) -> Step | None:
    shelf = flow.session.shelf
    options = {**_actions(for_a_list=True), "0": (_("Back"), None)}
    match console.choose(lists.description(own), options, "p"):
        case ListAction.PLAY:
            return flow.play_list(own)
        case ListAction.EDIT:
            return _edit(console, flow, own.id)
        case ListAction.REVERSE:
            console.say(lists.reverse_toggled(flow.toggle_reverse(own)))
        case ListAction.RENAME if name := console.ask(_("The list's new name:")):
            console.say(
                _("The list is now called “{name}”.", name=shelf.own.rename(own, name).name)
            )
        case ListAction.SAVE:
            suggestion = lists.file_name(own)
            save_sheet(console, suggestion, partial(save_as_spreadsheet, shelf.own.deck(own)))
        case ListAction.DELETE if console.confirm(lists.delete_question(own)):
            news = Study(flow.session).list_changes.delete(own.id)
            shelf.drafts.discard(own.id)
            console.say(_("Removed “{name}”.", name=own.name), *map(sentence, news))
    return None


def _edit(console: Console, flow: Flow, list_id: str) -> Step | None:
    editing = Editing(flow.session.shelf, list_id, lists.unnamed())
    for deck in decks_to_save(console, editing):
        try:
            return _save(console, flow, editing, deck)
        except GameError as error:
            # The text may be nowhere else, so the editor stays open.
            console.say(sentence(error.notice))
    return None


def _save(console: Console, flow: Flow, editing: Editing, deck: Deck) -> Step | None:
    if newer := editing.newer_list():
        question, answers = lists.newer_list_question(newer, len(deck.entries))
        if console.choose(question, numbered(answers), "1") is WithNewerList.KEEP_BOTH:
            deck = editing.keep_both(deck)
    if own := editing.stored_list():
        own, news = Study(flow.session).list_changes.update(own, deck)
        console.say(lists.description(own), *map(sentence, news))
        editing.close()
        return None
    while not (step := _add(console, flow, deck)):
        if not (name := console.ask(_("The list's new name:"))):
            return None
        # It is read again, because it had the language of the list that it was to replace.
        editing.draft = editing.draft._replace(name=list_name(name))
        deck = editing.read().deck
    editing.close()
    return step


def _add(console: Console, flow: Flow, deck: Deck) -> Step | None:
    """Leads to the list's category. None if the player will not replace a list of that name."""
    changes = Study(flow.session).list_changes
    try:
        own, news = changes.add(deck)
    except ListExistsError:
        if not console.confirm(lists.replace_question(deck.name)):
            return None
        own, news = changes.add(deck, replace=True)
    console.say(lists.added(own), *map(sentence, news))
    return flow.show_list(own)
