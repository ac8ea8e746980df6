"""Chooses a file, by typing its path or from the tree under it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import DirectoryTree, Input

from hangman_tui.files import typed_path
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen, typed
from hangman_tui.tui.widgets.key_button import BoardButton


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - never raises


def _can_be_opened(path: Path) -> bool:
    """Reading a pipe or a device might never end."""
    return _is_folder(path) or os.path.isfile(path)  # noqa: PTH113 - never raises


def _completed(path: Path) -> Path:
    """The first thing in its folder whose name starts as typed, unless the path is whole."""
    with suppress(OSError, ValueError):
        if not path.exists():
            start, beside = path.name.casefold(), sorted(path.parent.iterdir())
            return next((each for each in beside if each.name.casefold().startswith(start)), path)
    return path


class FileTree(DirectoryTree):
    # The usual icons are emoji, which many terminals draw in the wrong width.
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▶ ", "▼ ", "  "

    BINDINGS = [Binding("left,right", "toggle_node", show=False)]

    def on_click(self, event: events.Click) -> None:
        """The second half of a double click would close the folder again."""
        if event.chain > 1:
            event.prevent_default()

    def process_label(self, label: str | Text) -> Text:
        """Clean a file's name, which is not markup and may hold control characters."""
        return Text(printable(str(label)))

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return (path for path in paths if not path.name.startswith(".") and _can_be_opened(path))


class FilePicker(BaseScreen[Path | None]):
    AUTO_FOCUS = "Input"
    BINDINGS = [
        Binding("escape", "leave", N_("Back")),
        Binding("down,pagedown", "app.focus_next", show=False),
        Binding("tab", "complete", show=False),
        Binding("backspace", "enter_parent", show=False),
    ]

    def __init__(self, purpose: str) -> None:
        super().__init__()
        self._purpose = purpose

    def trail(self) -> list[str]:
        return [self._purpose]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="picker"):
            with Horizontal():
                yield Input(
                    placeholder=_("Choose a file, or type its path."), select_on_focus=False
                )
                yield BoardButton("↑", _("Up"), "enter_parent")
            yield FileTree(".")

    def on_mount(self) -> None:
        self.query_one(FileTree).show_root = False
        self._enter(Path())

    def _enter(self, folder: Path) -> None:
        tree = self.query_one(FileTree)
        tree.path = folder = Path(os.path.realpath(folder))
        tree.border_title = Content(printable(folder.name or str(folder)))

    def on_key(self, event: events.Key) -> None:
        if (character := typed(event)).strip():
            self.query_one(Input).focus().insert_text_at_cursor(character)

    def on_paste(self, event: events.Paste) -> None:
        self.query_one(Input).focus().insert_text_at_cursor(event.text)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        path = self._typed_path()
        if not event.value.strip():
            self.focus_next()
        elif _is_folder(path):
            event.input.clear()
            self._enter(path)
        elif _can_be_opened(path) or not os.path.exists(path):  # noqa: PTH110 - never raises
            self.answer(path)

    def on_directory_tree_file_selected(self, event: DirectoryTree.FileSelected) -> None:
        self.answer(event.path)

    def action_complete(self) -> None:
        """Complete the path as a shell does. With none typed, move the focus."""
        field = self.query_one(Input)
        if not (field.has_focus and field.value):
            self.focus_next()
            return
        path = self._typed_path()
        field.value = f"{path}{os.sep}" if _is_folder(path) else str(path)
        field.action_end()

    def _typed_path(self) -> Path:
        typed_so_far = typed_path(self.query_one(Input).value)
        return _completed(Path(self.query_one(FileTree).path, typed_so_far))

    def action_enter_parent(self) -> None:
        self._enter(Path(self.query_one(FileTree).path).parent)
