"""Makes text from outside safe to show."""

import re
import unicodedata

MAX_ENTRY_LENGTH = 80


def printable(text: str) -> str:
    """The text on one line, without control characters, invisible marks or stray spaces."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    return " ".join("".join(c for c in text if unicodedata.category(c)[0] != "C").split())
