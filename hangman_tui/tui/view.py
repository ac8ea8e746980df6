"""What all screens share: a header, a footer, a cursor, and the choice of a layout that fits."""

from __future__ import annotations

from enum import IntEnum
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from hangman_tui.text.i18n import _
from hangman_tui.tui import cursor
from hangman_tui.tui.blocks import Block, blank, flow, pad, paragraph, stack
from hangman_tui.tui.widgets.controls import Command, header, shortcut, with_notice

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


DEAF_SECONDS = 0.5


class Scale(IntEnum):
    COMPACT = 0
    REGULAR = 1
    LARGE = 2


# The smallest terminal on which each layout is tried, largest first.
_TRIED_FROM = {Scale.LARGE: (120, 38), Scale.REGULAR: (72, 22), Scale.COMPACT: (32, 10)}


class Room(NamedTuple):
    """The space between the header and the footer."""

    width: int
    height: int
    scale: Scale

    @property
    def gap(self) -> int:
        """Blank lines between the parts of a screen."""
        return int(self.scale)

    @property
    def text_width(self) -> int:
        return min(self.width - 2, 76)

    def holds(self, block: Block) -> bool:
        return block.width <= self.width and block.height <= self.height


class View:
    """A click presses the key of what is under it, so keys and clicks meet in `press`."""

    # If so, the key that leaves this screen would cost a life should it repeat.
    leads_to_guessing = False

    def __init__(self, app: HangmanApp) -> None:
        self.app = app
        self.cursor = ""
        self.frame = Block()
        self.fits = True
        self.ready_at = 0.0

    def draw(self, room: Room) -> Block:
        raise NotImplementedError

    def trail(self) -> list[str]:
        """Where the player is, for the header."""
        return []

    def corner(self) -> str:
        return ""

    def commands(self) -> list[Command]:
        """The keys that work here, besides those of the footer."""
        return []

    def footer(self) -> list[Command]:
        return []

    def press(self, key: str) -> None:
        """Answer a character, or the name of a key such as "enter"."""
        commands = (*self.commands(), *self.footer())
        if command := next((c for c in commands if c.answers(key)), None):
            command.action()
        elif key in cursor.ARROWS:
            self.cursor = cursor.moved(self.frame, self.cursor, key)
        elif key in ("enter", " ") and self.cursor:
            self.press(self.cursor)

    def shows_notice(self, width: int) -> bool:
        """Whether the screen has its own place for the application's notice."""
        return False

    def paste(self, text: str) -> None:
        """Only screens that take text answer a paste."""

    def wait_to_be_seen(self) -> None:
        """For a dialog that comes unasked: the next keys were typed for the screen before it."""
        self.ready_at = monotonic() + DEAF_SECONDS

    def lay_out(self, width: int, height: int) -> None:
        frame = self._largest_that_fits(width, height)
        self.fits = frame is not None
        notice = _("The window is too small. Please make it at least 50×16.")
        if frame and self.app.notice and not self.shows_notice(width):
            frame = with_notice(frame, self.app.notice)
        self.frame = frame or pad(paragraph(notice, width, align="centre"), width, height)

    def _largest_that_fits(self, width: int, height: int) -> Block | None:
        commands = [*self.footer(), Command("ctrl+c", _("Quit"), self.app.exit)]
        top = header(self.trail(), self.corner(), width)
        for scale, (least_width, least_height) in _TRIED_FROM.items():
            if width < least_width or height < least_height:
                continue
            shortcuts = (shortcut(command, short=not scale) for command in commands)
            bottom = flow(shortcuts, width, gap=3 if scale else 2)
            margin = blank(scale == Scale.LARGE)
            room = Room(width, height - top.height - bottom.height - 2 * margin.height, scale)
            body = self.draw(room)
            if room.holds(body):
                return stack(margin, top, pad(body, width, room.height), bottom, margin)
        return None
