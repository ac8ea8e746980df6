"""Reads a path as people type, paste or drop it on a terminal."""

import os
import re
from pathlib import Path


def typed_path(text: str) -> Path:
    """A dropped file arrives in quotes, or with a backslash before each space."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace("'\\''", "'")
    elif os.sep == "/" and not os.path.exists(text):  # noqa: PTH110 - never raises
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 - never raises
