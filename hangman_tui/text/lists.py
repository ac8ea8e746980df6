"""What was understood of a player's list."""

from hangman_tui.library.own import OwnList
from hangman_tui.library.readers import Reading
from hangman_tui.library.readers.entries import Skipped
from hangman_tui.text import names, notices
from hangman_tui.text.i18n import _, ngettext


def size(reading: Reading) -> str:
    entries = ngettext("{n} entry", "{n} entries", len(reading.deck.entries))
    return _("{entries}, {skipped} skipped", entries=entries, skipped=len(reading.skipped))


def skipped(entry: Skipped) -> str:
    reason = notices.sentence(entry.reason)
    return _(
        "Skipped line {line}, “{text}”: {reason}", line=entry.line, text=entry.text, reason=reason
    )


def doubts(reading: Reading, most: int | None = None) -> list[str]:
    return [*map(notices.sentence, reading.assumed), *map(skipped, reading.skipped[:most])]


def summary(reading: Reading) -> str:
    return f"{reading.deck.name} ({names.language(reading.deck.language)}): {size(reading)}"


def added(own: OwnList) -> str:
    return _("Added “{name}” to {language}.", name=own.name, language=names.language(own.language))


def replace_question(name: str) -> str:
    return _("There is already a list “{name}”. Replace it?", name=name)
