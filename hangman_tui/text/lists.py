"""A player's lists: what was understood of one, and what can be done with it."""

import re
from enum import Enum, StrEnum, auto
from pathlib import Path

from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import NEWLINE, NONE, Skipped
from hangman_tui.library.cleaning import printable
from hangman_tui.library.drafts import Draft
from hangman_tui.library.own import OwnList
from hangman_tui.notices import Topic
from hangman_tui.text import names
from hangman_tui.text.i18n import _, ngettext, sentence

# These hold for most files, and would only be in the way before a game.
_ROUTINE = (
    Topic.ASSUMED_ENGLISH,
    Topic.KNOWN_HEADER,
    Topic.ASSUMED_NO_HEADER,
    Topic.COMMENTS,
    Topic.KEY_LEFT_OUT,
)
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


class WithDraft(Enum):
    EDIT = auto()
    KEEP = auto()
    DISCARD = auto()


class WithNewerList(Enum):
    KEEP_BOTH = auto()
    REPLACE = auto()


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
    """Every guess, and the skipped lines."""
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
    """For the import screen, whose own controls stand in for the flags that the sentences name."""
    guesses = sorted(reading.assumed[:_MOST_GUESSES], key=lambda each: each.topic in _ROUTINE)
    lines = [*map(skipped, reading.skipped[:1]), *map(sentence, guesses)]
    return " · ".join(line.partition("; --")[0].removesuffix(".") for line in lines)


def separators() -> dict[str, str]:
    """The usual ones, with their labels."""
    signs = {sign: sign for sign in (",", ";", "|", " - ", ":")}
    return {NEWLINE: _("Next line"), "\t": "Tab", **signs, NONE: _("None")}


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


def reverse_toggled(own: OwnList) -> str:
    if own.reverse:
        return _("“{name}” now plays its meanings, with its words as clues.", name=own.name)
    return _("“{name}” now plays its words.", name=own.name)


def unnamed() -> str:
    return _("My list")


def how_to_type() -> list[str]:
    return [_("word - clue, one a line"), _("A line such as “Unit 1:” starts a part.")]


def draft_question(draft: Draft) -> tuple[str, list[tuple[str, WithDraft]]]:
    return _("You have unsaved text for “{name}”.", name=draft.name or unnamed()), [
        (_("Go on with it"), WithDraft.EDIT),
        (_("Keep it for later"), WithDraft.KEEP),
        (_("Discard it"), WithDraft.DISCARD),
    ]


def newer_list_question(own: OwnList, size: int) -> tuple[str, list[tuple[str, WithNewerList]]]:
    question = _(
        "“{name}” may have changed since you began. It has {theirs}, and your text has {ours}.",
        name=own.name,
        theirs=entries(own.size),
        ours=entries(size),
    )
    return question, [
        (_("Keep both, as two lists"), WithNewerList.KEEP_BOTH),
        (_("Replace it with my text"), WithNewerList.REPLACE),
    ]


def draft_is_back() -> str:
    return _("This is the text that you had not saved.")


def skipped_question(reading: Reading) -> str:
    return _("Lines that cannot be played: {count}. Save without them?", count=len(reading.skipped))


def delete_question(own: OwnList) -> str:
    return _("Delete “{name}” for good?", name=own.name)


def file_name(own: OwnList) -> str:
    """What is suggested for saving a list as a sheet. Level A+ does not get that of Level A."""
    words = re.findall(r'[^\s<>:"/\\|?*]+', own.name.replace("İ", "i").lower())
    return str(Path("~", f"{'-'.join(words).lstrip('.') or own.id}.xlsx"))


def save_question() -> str:
    return _("Save it as xlsx or CSV:")


def file_in_the_way(path: object) -> str:
    return _("{path} exists. Replace it?", path=path)


def saved_as(path: object) -> str:
    return printable(_("Saved as {path}", path=path))


def replace_question(name: str) -> str:
    return _("There is already a list “{name}”. Replace it?", name=name)
