"""Chooses a file, by typing its path or from the listing under it."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.library.cleaning import printable
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, blank, label, stack
from hangman_tui.tui.screens.preview import Preview
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, menu_item, shortcut, text_field

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp

_UP = f"..{os.sep}"


def _listing(folder: Path) -> list[str]:
    """Folders first, each ending in a separator."""
    try:
        with os.scandir(folder) as found:
            names = [e.name + os.sep * e.is_dir() for e in found if e.is_dir() or e.is_file()]
    except (OSError, ValueError):
        return []
    return sorted(names, key=lambda name: (not name.endswith(os.sep), name.casefold()))


class FilePicker(View):
    def __init__(self, app: HangmanApp) -> None:
        super().__init__(app)
        self._rows = 1
        self._set(f".{os.sep}")

    def trail(self) -> list[str]:
        return [_("Add a list")]

    def footer(self) -> list[Command]:
        return [
            Command("enter", _("Choose"), partial(self._open, self._index)),
            Command("escape", _("Menu"), self.app.home),
        ]

    def commands(self) -> list[Command]:
        steps = {"up": -1, "down": 1, "scroll-up": -1, "scroll-down": 1, "pageup": -self._rows}
        moves = [Command(key, "", partial(self._move, step)) for key, step in steps.items()]
        erase = Command("backspace", "", lambda: self._set(self._typed[:-1]))
        return [*self._shown(), *moves, self._more(), erase]

    def press(self, key: str) -> None:
        if len(key) == 1:
            self._set(self._typed + key)
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        # A file that is dropped on a terminal arrives in quotes.
        self._set(self._typed + text.strip().strip("'\""))

    def draw(self, room: Room) -> Block:
        width = min(room.width - 2, 70)
        self._rows = min(max(room.height - 5 - 2 * room.gap, 1), 20)
        items = [menu_item(item, width, f"item-{self._index}") for item in self._shown()]
        return stack(
            label(_("Choose a file, or type its path."), "quiet"),
            text_field(printable(self._typed), width),
            *items,
            blank(self._rows - len(items)),
            shortcut(self._more()) if len(self._names) > self._rows else blank(),
        )

    def _more(self) -> Command:
        return Command("pagedown", _("More"), self._turn_page)

    def _shown(self) -> list[Command]:
        first = self._index // self._rows * self._rows
        names = enumerate(self._names[first : first + self._rows], first)
        return [Command(f"item-{n}", printable(name), partial(self._open, n)) for n, name in names]

    def _set(self, typed: str) -> None:
        # A whole path replaces the "./" that was there at the start.
        whole = typed.removeprefix(f".{os.sep}")
        self._typed = whole if whole.startswith("~") or Path(whole).is_absolute() else typed
        folder, start = os.path.split(self._typed)
        self._folder = Path(os.path.expanduser(folder))  # noqa: PTH111 - never raises
        names = [name for name in _listing(self._folder) if start or not name.startswith(".")]
        names = [name for name in names if name.casefold().startswith(start.casefold())]
        self._names = sorted(names, key=lambda name: name != start) if start else [_UP, *names]
        self._index = 0

    def _move(self, step: int) -> None:
        self._index = max(min(self._index + step, len(self._names) - 1), 0)

    def _turn_page(self) -> None:
        following = (self._index // self._rows + 1) * self._rows
        self._index = following if following < len(self._names) else 0

    def _open(self, index: int) -> None:
        name = self._names[index] if self._names else Path(self._typed).name
        if name.endswith(os.sep):
            self._set(str((self._folder / name).resolve()).rstrip(os.sep) + os.sep)
        else:
            self.app.show(Preview(self.app, self._folder / name, partial(self.app.show, self)))
