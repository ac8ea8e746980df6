"""Bytes to text, when nothing says how they were saved."""

import codecs
import re
from functools import cache

from hangman_tui.library.languages import Language, all_languages
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.sheet import Choices
from hangman_tui.library.shelf import bundled_words
from hangman_tui.notices import (
    ListError,
    Notice,
    Topic,
)

_SAMPLE = 65_536
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Around a list that was copied from a chat or a README.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_PUNCTUATION = "\xa0\xad–—‘’‚“”„«»…•°€¿¡"


def decode(data: bytes, choices: Choices) -> tuple[str, list[Notice]]:
    """The text with plain line ends, and a notice if its encoding was a guess."""
    if data.startswith((b"{\\rtf", b"%PDF")):
        raise ListError(Topic.BINARY)
    assumed = []
    encoding = choices.encoding or _stated(data)
    if encoding:
        text = _decode_as(data, encoding, chosen=bool(choices.encoding))
    else:
        text = data.decode("utf-8", "replace")
    sample = text[:_SAMPLE]
    if "\x00" in sample.rstrip("\x00") or len(_CONTROLS.findall(sample)) > 2 + len(sample) / 20:
        raise ListError(Topic.BINARY)
    if not encoding and "\ufffd" in text and not _mostly_utf8(data, text):
        encoding = _code_page(data, choices.language)
        text = data.decode(encoding, "replace")
        assumed.append(Notice(Topic.ASSUMED_ENCODING, encoding=encoding))
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    text = _FENCE.sub("", text) if "```" in text else text
    return text.replace("\u2028", "\n").rstrip("\x00\x1a"), assumed


def _decode_as(data: bytes, encoding: str, *, chosen: bool) -> str:
    try:
        return data.decode(encoding)
    except (ValueError, LookupError) as error:
        topic = Topic.WRONG_ENCODING if chosen else Topic.DAMAGED
        raise ListError(topic, encoding=encoding) from error


def _stated(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of our alphabets is below 6. Such text can be valid UTF-8 too.
    for encoding, high, low in (("utf-16-be", 0, 1), ("utf-16-le", 1, 0)):
        highs, lows = data[high:_SAMPLE:2], data[low:_SAMPLE:2]
        if sum(b < 6 for b in highs) > 0.8 * len(highs) > 2 * lows.count(0):
            return encoding
    declared = re.match(rb"""\s*<\?xml[^>]{0,99}encoding=["'](?!(?i:utf))([\w-]+)""", data)
    return declared[1].decode() if declared else None


def _mostly_utf8(data: bytes, text: str) -> bool:
    """If so, a few damaged entries are skipped. Text in a code page is rarely valid by chance."""
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return sound >= damaged


def _code_page(data: bytes, chosen: str | None) -> str:
    """The page in which the words look most like some language's."""
    start = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(start - 40, 0) :][:_SAMPLE]
    words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]+", sample) if not word.isascii()]
    joined = b" ".join(list(dict.fromkeys(words))[:300])

    @cache
    def named(page: str) -> set[str]:
        return headings.languages_named(data[:200].decode(page, "replace"))

    def likelihood(pair: tuple[Language, str]) -> tuple[float, ...]:
        language, page = pair
        text = language.alphabet.normalise(joined.decode(page, "replace"))
        decoded = re.sub(f"[{_PUNCTUATION}]", " ", text).split(" ")
        small = language.alphabet.lower(text)
        return (
            -sum(not _could_be(word, language) for word in decoded),
            language.code == chosen,
            language.code in named(page),
            len(bundled_words(language.code) & set(small.split())),
            sum(map(small.count, language.frequent)),
            -sum(map(text.count, _PUNCTUATION)),
        )

    pairs = [(language, page) for language in all_languages() for page in language.code_pages]
    return max(pairs, key=likelihood)[1]


def _could_be(word: str, language: Language) -> bool:
    latin = "a" in language.alphabet.letters
    usual_case = word[1:] in (word[1:].lower(), word[1:].upper()) and not (
        word[:1].islower() and word[1:].isupper()
    )
    spelled = all(latin if char.isascii() else language.writes(char) for char in word)
    return word.isascii() or (usual_case and spelled)
