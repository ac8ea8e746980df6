"""Makes text from outside safe to show."""

import re
import unicodedata

MAX_ENTRY_LENGTH = 80
MAX_CLUE_LENGTH = 300
# A colour in pasted text, or what a terminal sends for a key such as an arrow or F1.
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[\[?|O)[0-9;]*[@-~]")
# Persian and emoji need these. Beside an ASCII character they are only dirt.
_JOINERS = "\u200c\u200d"
_STRAY_JOINER = re.compile(f"(?<![^\0-\x7f])[{_JOINERS}]|[{_JOINERS}](?![^\0-\x7f])")
# Unicode counts these as letters or signs, but they are drawn as spaces.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# These are not drawn at all, though they may change their neighbours.
_UNDRAWN = re.compile(
    f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def printable(text: str) -> str:
    """The text on one line, without control characters, invisible marks or stray spaces."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    text = _ESCAPE_SEQUENCE.sub("", text)
    text = "".join(c for c in text if unicodedata.category(c)[0] != "C" or c in _JOINERS)
    return " ".join(_STRAY_JOINER.sub("", text).split())


def printable_lines(text: str) -> str:
    """Keeps the line breaks, and the tabs between a spreadsheet's cells."""
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in text.splitlines())


def visible_name(text: str) -> str:
    """A name that someone typed. It is empty if nothing of it can be seen."""
    name = unicodedata.normalize("NFC", printable(_BLANKS.sub(" ", text)))
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else ""


def comparable_name(name: str) -> str:
    """The same for two names that differ only in case, or in what is not drawn."""
    name = unicodedata.normalize("NFKC", _UNDRAWN.sub("", name))
    # Python would leave the dot of a Turkish İ on its small letter.
    return " ".join(name.replace("İ", "i").casefold().split())


def list_name(text: str) -> str:
    """Clean a list's name. A long one keeps its end, where two are most likely to differ."""
    name = visible_name(text)
    return (
        name if len(name) <= MAX_ENTRY_LENGTH else f"{name[: MAX_ENTRY_LENGTH - 21]}…{name[-20:]}"
    )


def slug(name: str) -> str:
    """An id of letters, digits and hyphens only, so that no name reaches outside a folder."""
    words = re.findall(r"[^\W_]+", name.replace("İ", "i").lower())
    return "-".join(words)[:50].rstrip("-") or "list"
