"""My lists, line by line: the menus, the editor and the preview of a file."""

import re
from collections.abc import Sequence

from hangman_tui.files import typed_path
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.importing.list_file import ListFile, name_of
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import ALL, NONE, ROLES, Choices
from hangman_tui.importing.weighing import read_list
from hangman_tui.library.cleaning import list_name
from hangman_tui.library.deck import Deck
from hangman_tui.library.own import OwnList
from hangman_tui.notices import GameError, ListError, Topic
from hangman_tui.plain.console import Console, numbered
from hangman_tui.tasks.lists import act_on_list, add_list, begin_editing, draft_to_edit, save_edited
from hangman_tui.text import lists
from hangman_tui.text.i18n import _
from hangman_tui.text.layout import table
from hangman_tui.text.lists import ListAction

_DELETE = re.compile(r"/delete ([1-9][0-9]{0,5})", re.IGNORECASE)


async def my_lists(console: Console, flow: Flow) -> Step | None:
    shelf = flow.session.shelf
    if draft := await draft_to_edit(console, shelf.drafts):
        return await _edit(console, flow, draft.list_id)
    own_lists = shelf.own.scan()[0]
    options: dict[str, tuple[str, OwnList | ListAction | None]] = {
        **numbered([(lists.description(own), own) for own in own_lists]),
        **_actions(for_a_list=False),
        "0": (_("Back"), None),
    }
    match console.menu(_("My lists") if own_lists else _("You have no lists yet."), options, "0"):
        case ListAction.TYPE:
            return await _edit(console, flow, "")
        case ListAction.ADD if deck := _read_a_file(console):
            return await add_list(console, flow, deck)
        case OwnList() as own:
            actions = {**_actions(for_a_list=True), "0": (_("Back"), None)}
            if (action := console.menu(lists.description(own), actions, "p")) is ListAction.EDIT:
                return await _edit(console, flow, own.id)
            return await act_on_list(console, flow, own, action) if action else None
    return None


def _actions(*, for_a_list: bool) -> dict[str, tuple[str, ListAction]]:
    actions = lists.actions().items()
    return {key: (label, each) for each, (key, label) in actions if each.needs_list == for_a_list}


async def _edit(console: Console, flow: Flow, list_id: str) -> Step | None:
    """Ask for lines until the list is saved. The draft is kept after each line."""
    editing = begin_editing(console, flow.session.shelf, list_id)
    if not (editing.is_changed or editing.own):
        name = console.read_line(_("The list's name") + f" [{lists.unnamed()}]:")
        editing.draft = editing.draft._replace(name=list_name(name))
    lines = editing.draft.text.splitlines()
    console.say("", *lists.how_to_type(), _editor_commands())
    _show(console, lines)
    while True:
        typed = console.read_cells(_("Line {number}:", number=len(lines) + 1))
        try:
            if typed.lower() == "/save":
                for skipped in editing.read().skipped:
                    console.say(lists.skipped(skipped))
                step = await save_edited(console, flow, editing)
                if editing.is_closed:
                    return step
            _change(console, lines, typed)
            editing.draft = editing.draft._replace(text="\n".join(lines))
            editing.keep_draft()
        except GameError as error:
            # The text may be nowhere else, so the editor stays open.
            console.tell(error.notice)


def _editor_commands() -> str:
    return _("/save saves the list, /show repeats it, /delete 3 takes out line 3, /menu leaves.")


def _show(console: Console, lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        console.say(f"  {number}. {line}")


def _change(console: Console, lines: list[str], typed: str) -> None:
    if (deleted := _DELETE.fullmatch(typed)) and int(deleted[1]) <= len(lines):
        console.say(_("Taken out: {line}", line=lines.pop(int(deleted[1]) - 1)))
    elif typed.lower() == "/show":
        _show(console, lines)
    elif typed.strip() and not typed.startswith("/"):
        lines.append(typed)
    else:
        console.say(_editor_commands())


def _read_a_file(console: Console) -> Deck | None:
    """Show how a file is read, and let the player put that right. None if they go back."""
    if not (typed := console.read_line(_("The path of the file:"))):
        return None
    file = ListFile(typed_path(typed))
    old = console.session.shelf.own.named(name_of(file.path))
    choices = Choices(old.language if old else None)
    while True:
        try:
            verdict = read_list(file, choices, old)
        except ListError as error:
            if error.notice.topic not in (Topic.NOT_TEXT, Topic.WRONG_ENCODING):
                raise
            console.tell(error.notice)
            options = _options("encoding") | {"0": (_("Back"), "")}
            if not (encoding := console.menu(_("Encoding"), options, "0")):
                return None
            choices = choices._replace(encoding=encoding)
            continue
        if verdict.is_in_doubt:
            offered = numbered(lists.reading_options(verdict))
            choices = console.menu(lists.which_list(verdict), offered).choices
            continue
        reading = verdict.likeliest
        sample = table([(entry.text, entry.clue) for entry in reading.deck.entries[:5]])
        console.say("", *sample, *lists.doubts(reading, 20), lists.summary(reading))
        headings = _what_can_be_changed(reading)
        changes = [(heading, field) for field, heading in headings.items()]
        options = numbered([(_("Add"), "add"), *changes]) | {"0": (_("Back"), "")}
        if (field := console.menu(_("Add this list?"), options, "1")) not in headings:
            return reading.deck if field else None
        options = _options(field, reading.tables[0].columns.names)
        choices = reading.choices._replace(**{field: console.menu(headings[field], options)})


def _what_can_be_changed(reading: Reading) -> dict[str, str]:
    """The fields of `Choices` that apply to this file, with their headings."""
    return {
        "column": _("Column of the words"),
        "clue_column": _("Column of the clues"),
        "language": _("Language of the words"),
        "example_column": _("Column of the examples"),
        "category_column": _("Column of the categories"),
        "header": _("Header row"),
        "gender_column": _("Column of the genders"),
        **({"separator": _("Separator")} if reading.takes_separator else {}),
        **({"encoding": _("Encoding")} if reading.document.encoding else {}),
    }


def _options(field: str, columns: Sequence[str] = ()) -> dict[str, tuple[str, str]]:
    """The menu of values for a field of `Choices`."""
    if field in ROLES.values():
        values = {str(place): name for place, name in enumerate(columns, 1)}
        values |= {ALL: _("All, as topics")} if field == "column" else {NONE: _("None")}
    else:
        values = lists.values_of_choice(field)
    return numbered([(label, value) for value, label in values.items()])
