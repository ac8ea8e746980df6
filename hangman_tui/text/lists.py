"""A player's lists: what was understood of one, and what can be done with it."""

import codecs
import shlex
from enum import StrEnum, auto

from hangman_tui.importing.decoding import code_pages
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import NEWLINE, NONE, Skipped
from hangman_tui.importing.weighing import Verdict
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import all_languages
from hangman_tui.library.own import OwnList
from hangman_tui.notices import Topic
from hangman_tui.text import names
from hangman_tui.text.i18n import _, ngettext, sentence

# These lose no entry, and would only be in the way before a game.
_ROUTINE = (Topic.COMMENTS, Topic.KEY_LEFT_OUT)
_SAMPLE_ENTRIES = 3
_SAMPLE_WIDTH = 22
_MOST_GUESSES = 5


class ListAction(StrEnum):
    TYPE = auto()
    ADD = auto()
    PLAY = auto()
    EDIT = auto()
    REVERSE = auto()
    RENAME = auto()
    SAVE = auto()
    DELETE = auto()

    @property
    def needs_list(self) -> bool:
        return self not in (ListAction.TYPE, ListAction.ADD)


def entries(count: int) -> str:
    return ngettext("{n} entry", "{n} entries", count)


def description(own: OwnList) -> str:
    name = names.in_reverse(own.name) if own.reverse else own.name
    return f"{name} · {names.language(own.language)} · {entries(own.size)}"


def size(reading: Reading) -> str:
    count = entries(len(reading.deck.entries))
    return _("{entries}, {skipped} skipped", entries=count, skipped=len(reading.skipped))


def skipped(entry: Skipped) -> str:
    reason = sentence(entry.reason)
    return _(
        "Skipped line {line}, “{text}”: {reason}", line=entry.line, text=entry.text, reason=reason
    )


def doubts(reading: Reading, most: int | None = None) -> list[str]:
    """The guesses that are worth checking, and the skipped lines."""
    return [*map(sentence, reading.assumed[:most]), *map(skipped, reading.skipped[:most])]


def main_doubts(reading: Reading, *, for_projector: bool = False) -> list[str]:
    """One line on what was skipped, and the guesses that may well be wrong.

    On a projector no skipped entry is quoted, because a duplicate would give a secret away.
    """
    guesses = [each for each in reading.assumed if each.topic not in _ROUTINE][:_MOST_GUESSES]
    skips = list(map(skipped, reading.skipped[:2]))
    if len(skips) > 1 or (skips and for_projector):
        text = _(
            "Entries skipped: {count}. “hangman-tui words check” lists them.",
            count=len(reading.skipped),
        )
        skips = [text]
    return [*skips, *map(sentence, guesses)]


def doubts_in_brief(reading: Reading) -> str:
    """The doubts on one line, without the flags, for which the import screen has controls."""
    guesses = sorted(reading.assumed[:_MOST_GUESSES], key=lambda each: each.topic in _ROUTINE)
    lines = [*map(skipped, reading.skipped[:1]), *map(sentence, guesses)]
    return " · ".join(line.partition("; --")[0].removesuffix(".") for line in lines)


def which_list(verdict: Verdict) -> str:
    reason = [sentence(verdict.reason)] if verdict.reason else []
    return "\n".join([*reason, _("Which is your list?")])


def size_and_language(reading: Reading) -> str:
    count = len(reading.deck.parts())
    parts = [ngettext("{n} part", "{n} parts", count)] if count else []
    return " · ".join(
        [entries(len(reading.deck.entries)), *parts, names.language(reading.deck.language)]
    )


def sample_entries(reading: Reading, verdict: Verdict) -> list[str]:
    """Three entries. At least one is such that no other reading has it, if there is one."""

    def shown(entry: Entry) -> str:
        word, clue, category = (_cut(text) for text in (entry.text, entry.clue, entry.category))
        return f"{category} › " * bool(category) + word + f" = {clue}" * bool(clue)

    ours = reading.deck.entries
    theirs = {x for other in verdict.readings if other is not reading for x in other.deck.entries}
    telling = next((entry for entry in ours if entry not in theirs), ours[0])
    start = ours[:_SAMPLE_ENTRIES]
    return list(map(shown, start if telling in start else [*start[:-1], telling]))


def _cut(text: str) -> str:
    return text if len(text) <= _SAMPLE_WIDTH else f"{text[: _SAMPLE_WIDTH - 1]}…"


def reading_options(verdict: Verdict) -> list[tuple[str, Reading]]:
    """The readings of a file in doubt, for a numbered menu, each with the flags that give it."""

    def label(reading: Reading) -> str:
        heading = f"{size_and_language(reading)} · {shlex.join(reading.choices.as_flags())}"
        return "\n       ".join([heading, *sample_entries(reading, verdict)])

    return [(label(reading), reading) for reading in verdict.readings]


def readings(verdict: Verdict) -> list[str]:
    numbered = enumerate(reading_options(verdict), 1)
    return [which_list(verdict), *(f"  {n}. {label}" for n, (label, _reading) in numbered)]


def values_of_choice(field: str) -> dict[str, str]:
    """What a player can choose for a file's language, header, separator or encoding, as labels."""
    if field == "language":
        return {each.code: names.language(each.code) for each in all_languages()}
    if field == "header":
        return {"yes": _("yes"), "no": _("no")}
    if field == "separator":
        signs = {sign: sign for sign in (",", ";", "|", " - ", ":")}
        return {NEWLINE: _("Next line"), "\t": "Tab", **signs, NONE: _("None")}
    encodings = (codecs.lookup(page).name for page in ("utf-8", "utf-16", *code_pages()))
    return {encoding: encoding for encoding in encodings}


def summary(reading: Reading) -> str:
    return f"{reading.deck.name} ({names.language(reading.deck.language)}): {size(reading)}"


def added(own: OwnList) -> str:
    return _("Added “{name}” to {language}.", name=own.name, language=names.language(own.language))


def actions() -> dict[ListAction, tuple[str, str]]:
    """The key and the label of each thing that My lists offers."""
    return {
        ListAction.TYPE: ("n", _("Type a new list")),
        ListAction.ADD: ("a", _("Add from a file")),
        ListAction.PLAY: ("p", _("Play it")),
        ListAction.EDIT: ("e", _("Edit")),
        ListAction.REVERSE: ("v", _("Reverse")),
        ListAction.RENAME: ("r", _("Rename")),
        ListAction.SAVE: ("s", _("Save as a sheet")),
        ListAction.DELETE: ("d", _("Delete")),
    }


def unnamed() -> str:
    return _("My list")


def how_to_type() -> list[str]:
    return [_("word - clue, one a line"), _("A line such as “Unit 1:” starts a part.")]
