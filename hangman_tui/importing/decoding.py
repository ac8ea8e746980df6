"""Bytes to text, when nothing says how they were saved."""

import codecs

from hangman_tui.importing.sheet import Choices, Ledger
from hangman_tui.library.languages import all_languages, get_language
from hangman_tui.notices import ListError, Topic

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Text may hold an escape, or DOS's end mark, and chardet takes a few of them for a binary file.
_AS_SPACES = bytes.maketrans(b"\x1a\x1b", b"  ")


def code_pages(language: str | None = None) -> list[str]:
    """The language's old encodings, or every language's if it has none or none is chosen."""
    own = get_language(language).code_pages if language else []
    return own or sorted({page for each in all_languages() for page in each.code_pages})


def decode(data: bytes, choices: Choices, ledger: Ledger) -> tuple[str, str]:
    """The text with plain line ends, and its encoding."""
    import chardet

    name = (
        choices.encoding
        or chardet.detect(
            data.translate(_AS_SPACES),
            max_bytes=len(data) or 1,
            include_encodings=[*_UNICODE, *code_pages(choices.language)],
            no_match_encoding=None,
        )["encoding"]
    )
    if not name:
        raise ListError(Topic.NOT_TEXT)
    try:
        text, encoding = data.decode(name), codecs.lookup(name).name
    except (ValueError, LookupError) as error:
        raise ListError(Topic.WRONG_ENCODING, encoding=name) from error
    if not choices.encoding and not encoding.startswith(("ascii", "utf")):
        ledger.assume(Topic.ASSUMED_ENCODING, encoding=encoding)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\u2028", "\n").rstrip("\x00\x1a"), choices.encoding or encoding
