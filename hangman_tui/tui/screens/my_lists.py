"""The player's own lists, and what can be done with each."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.widgets import OptionList

from hangman_tui.library.cleaning import slug
from hangman_tui.library.list_export import save_as_spreadsheet
from hangman_tui.library.own import OwnList
from hangman_tui.library.shelf import Shelf
from hangman_tui.text import lists, names
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui import messages
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text import Text


class MyLists(BaseScreen[None]):
    BINDINGS = [Binding("escape", "app.menu", N_("Menu"))]

    def __init__(self, shelf: Shelf, chosen: str = "") -> None:
        super().__init__()
        self._shelf = shelf
        self._lists = shelf.own.scan()[0]
        self._first = next((n for n, own in enumerate(self._lists) if own.id == chosen), 0)

    def trail(self) -> list[str]:
        return [_("My lists")]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="my-lists"):
            if self._lists:
                items = [
                    (
                        "",
                        own.id,
                        f"{own.name} · {names.language(own.language)} · {lists.entries(own.size)}",
                    )
                    for own in self._lists
                ]
                menu = MenuList(_("Your lists"), items, id="lists")
                menu.highlighted = self._first
                yield menu
            else:
                yield Text(
                    _("You have no lists yet.")
                    + "\n"
                    + _("Type or paste one, or add a file that you have."),
                    id="waiting",
                )
            with Grid():
                yield BoardButton("n", _("Type a new list"), "new")
                yield BoardButton("a", _("Add from a file"), "add")
                if self._lists:
                    yield BoardButton("p", _("Play it"), "play")
                    yield BoardButton("e", _("Edit"), "edit")
                    yield BoardButton("r", _("Rename"), "rename")
                    yield BoardButton("s", _("Save as a sheet"), "save")
                    yield BoardButton("d", _("Delete"), "delete")

    @property
    def _chosen(self) -> OwnList:
        return self._lists[self.query_one(MenuList).highlighted or 0]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # A click only chooses the list that the buttons act on.
        if not self.query_one(MenuList).clicked:
            self.action_play()

    def action_new(self) -> None:
        self.post_message(messages.EditList(None))

    def action_add(self) -> None:
        self.post_message(messages.Requested("add"))

    def action_play(self) -> None:
        self.post_message(messages.PlayList(self._chosen))

    def action_edit(self) -> None:
        self.post_message(messages.EditList(self._chosen))

    def action_rename(self) -> None:
        own = self._chosen
        self.post_message(
            messages.Ask(_("The list's new name:"), own.name, partial(self._rename, own))
        )

    def action_save(self) -> None:
        own = self._chosen
        suggestion = str(Path("~", f"{slug(own.name)}.xlsx"))
        self.post_message(messages.SaveSheet(suggestion, partial(self._save, own)))

    def action_delete(self) -> None:
        own = self._chosen
        question = _("Delete “{name}” for good?", name=own.name)
        self.post_message(
            messages.Confirm(question, _("Back"), _("Delete"), partial(self._delete, own))
        )

    def _rename(self, own: OwnList, name: str) -> None:
        self._shelf.own.rename(own, name)
        self.post_message(messages.Requested(f"lists({own.id!r})"))

    def _save(self, own: OwnList, path: Path, *, replace: bool) -> Path:
        return save_as_spreadsheet(self._shelf.own.deck(own), path, replace=replace)

    def _delete(self, own: OwnList) -> None:
        self._shelf.own.delete(own.id)
        self.post_message(messages.Requested("lists"))
