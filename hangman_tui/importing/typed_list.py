"""A list as the player types it: `word - clue | example`, under lines such as `Unit 1:`."""

from collections.abc import Iterable

from hangman_tui.importing.notation import DASH
from hangman_tui.importing.reading import Reading, understand
from hangman_tui.importing.sheet import Choices, Document, Ledger, Row, Sheet
from hangman_tui.library.deck import Entry
from hangman_tui.library.ids import Origin, Pile

_HEADER = ("word", "clue", "example")


def _line(entry: Entry) -> str:
    clue = f"{entry.clue} | {entry.example}".lstrip() if entry.example else entry.clue
    word = entry.written or entry.text
    return f"{word} - {clue}" if clue else word


def as_typed(entries: Iterable[Entry]) -> str:
    lines, category = list[str](), ""
    for entry in entries:
        if entry.category != category:
            category = entry.category
            if lines:
                lines.append("")
            lines.append(f"{category}:")
        lines.append(_line(entry))
    return "\n".join(lines)


def read_typed(text: str, name: str, language: str | None, before: Iterable[Entry] = ()) -> Reading:
    """Read typed text. An unedited line of `before` keeps its entry, even with a dash in it."""
    earlier = list(before)
    unedited = {_line(entry): entry for entry in earlier}
    categories = {f"{entry.category}:" for entry in earlier}
    rows: list[Row] = []
    category = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if entry := unedited.get(line):
            rows.append(
                (number, [entry.written or entry.text, entry.clue, entry.example], category)
            )
        elif line in categories or (line.endswith(":") and not DASH.search(line)):
            category = line[:-1]
        elif line:
            word, rest = [*DASH.split(line, 1), ""][:2]
            rows.append((number, [word, *rest.replace("\t", "|", 1).split("|", 1)], category))
    reading = understand(Document([Sheet(rows, _HEADER)]), name, Choices(language), Ledger())
    # An older release may have kept notation in a secret, and editing other lines must not cut it.
    secrets = {entry.text for entry in earlier}
    entries = [
        each._replace(text=each.written, written="") if each.written in secrets else each
        for each in reading.deck.entries
    ]
    return reading._replace(deck=reading.deck._replace(piles={Pile(name, Origin.FILE): entries}))
