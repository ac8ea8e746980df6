"""Things to press, and the header."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from rich.cells import set_cell_size

from hangman_tui.text import names
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import (
    Block,
    Span,
    beside,
    clickable,
    clip,
    flow,
    framed,
    label,
    pad,
    paragraph,
    row,
    stack,
)

_KEY_NAMES = {"escape": "Esc", "backspace": "Bksp", "pagedown": "PgDn", "pageup": "PgUp"}


T = TypeVar("T")


def following(values: Sequence[T], current: T) -> T:
    """What a control that steps through the values shows next."""
    return values[(values.index(current) + 1) % len(values)] if current in values else values[0]


class Command(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    also: str = ""

    def answers(self, key: str) -> bool:
        return key.lower() in (self.key, self.also)

    @property
    def key_name(self) -> str:
        if self.key == "space":
            return _("Space")
        return _KEY_NAMES.get(self.key) or self.key.title()


def answer(key: str, text: str, action: Callable[[], object]) -> Command:
    """Yes, no or menu: shown under the interface language's key, and answering to both."""
    return Command(names.answer_key(key), text, action, also=key)


def shortcut(command: Command, *, short: bool = False) -> Block:
    name = command.key_name.replace("Ctrl+", "^") if short else command.key_name
    return row(Span(name, "accent", command.key), Span(f" {command.label}", "quiet", command.key))


def button(command: Command, cursor: str | None) -> Block:
    """With no cursor, the arrows pass the button by."""
    if command.key == cursor:
        face = label(f"› {command.key_name} {command.label} ‹", "cursor")
    else:
        name, text = Span(command.key_name, "accent"), Span(f" {command.label}".rstrip())
        face = row(Span("[ ", "line"), name, text, Span(" ]", "line"))
    return clickable(face, command.key, stop=cursor is not None)


def buttons(commands: Iterable[Command], width: int, cursor: str | None = None) -> Block:
    return flow((button(command, cursor) for command in commands), width, 2 if width > 60 else 1)


def menu_item(command: Command, width: int, cursor: str, note: str = "") -> Block:
    """A line of a menu: the key, the label, and a note at the right."""
    chosen = command.key == cursor
    name = command.key_name if len(command.key) == 1 else " "
    text = clip(command.label, width - 6 - len(note))
    styles = ("cursor",) * 3 if chosen else ("accent", "", "quiet")
    left = Span(f"{'›' if chosen else ' '} {name} ", styles[0]), Span(text, styles[1])
    face = row(*left, Span(f"{note} ".rjust(width - row(*left).width), styles[2]))
    return clickable(face, command.key, stop=True)


def header(trail: list[str], corner: str, width: int) -> Block:
    name = label(" " + _("Hangman") + "  " if width >= 72 or not trail else " ", "accent")
    right = label(clip(f"{corner} ", width // 2), "quiet")
    middle = label(clip(" › ".join(trail), width - name.width - right.width - 2))
    return beside(pad(beside(name, middle), width - right.width, align="left"), right)


def text_field(text: str, width: int) -> Block:
    """Shows the end of a text that is longer than the field."""
    while label(text).width > width - 5:
        text = text[1:]
    typed = row(Span(f" {text}", "strong"), Span(" ", "cursor"))
    return framed(pad(typed, width - 2, align="left"), "accent")


def with_notice(frame: Block, text: str) -> Block:
    """Covers the top of a screen, so that nothing below it moves."""
    lines = paragraph(text, frame.width - 2, most=4).lines
    texts = (" " + "".join(span.text for span in line) for line in lines)
    bar = stack(*(label(set_cell_size(text, frame.width), "cursor") for text in texts))
    return Block(bar.lines + frame.lines[bar.height :], frame.width)
