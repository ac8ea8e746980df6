"""Makes text from outside safe to show."""

import re
import unicodedata

MAX_ENTRY_LENGTH = 80
MAX_CLUE_LENGTH = 300
# Persian and emoji need these. Beside an ASCII character they are only dirt.
_JOINERS = "\u200c\u200d"
_STRAY_JOINER = re.compile(f"(?<![^\0-\x7f])[{_JOINERS}]|[{_JOINERS}](?![^\0-\x7f])")


def printable(text: str) -> str:
    """The text on one line, without control characters, invisible marks or stray spaces."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    text = "".join(c for c in text if unicodedata.category(c)[0] != "C" or c in _JOINERS)
    return " ".join(_STRAY_JOINER.sub("", text).split())


def slug(name: str) -> str:
    """An id of letters, digits and hyphens only, so that no name reaches outside a folder."""
    words = re.findall(r"[^\W_]+", name.replace("İ", "i").lower())
    return "-".join(words)[:50].rstrip("-") or "list"
