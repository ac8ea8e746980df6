"""Recognises what is written above a column."""

import re
import tomllib
import unicodedata
from functools import cache

from hangman_tui.bundled import WORDS
from hangman_tui.library.languages import language_codes

_SHORT = 3


def _words(text: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    # A capital inside a JSON key starts a word.
    return re.findall(
        r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).casefold().replace("ı", "i")
    )


@cache
def _table(name: str) -> dict[str, str]:
    table = tomllib.loads((WORDS / "headings.toml").read_text(encoding="utf-8"))[name]
    return {word: meaning for meaning, words in table.items() for word in _words(words)}


def role(heading: str) -> str | None:
    """One of word, title, clue, example, category and other."""
    if heading[:80].strip() in ("#", "№"):
        return "other"
    words = _words(heading[:80])
    roles = {_table("roles").get(word) for word in words} if len(words) <= _SHORT else set()
    # "Word meaning" is a clue, and "word number" is no word.
    return next(
        (r for r in ("example", "other", "clue", "category", "word", "title") if r in roles), None
    )


def is_section(text: str) -> bool:
    """Such as "Unit 3", "2. Ünite" or "Spelling Week 3"."""
    words = _words(text[:80])
    numbered = len(words) <= 2 * _SHORT and bool(re.search(r"\d", text[:80]))
    return numbered and any(_table("roles").get(word) == "category" for word in words)


def language(heading: str) -> str | None:
    words = _words(heading[:80])
    if heading.strip().lower() in language_codes():
        return heading.strip().lower()
    named = (_table("languages").get(word) for word in words if len(words) <= _SHORT)
    return next(filter(None, named), None)


def familiar(heading: str) -> float:
    """The share of a heading's words that are known as headings."""
    words = _words(heading[:80])
    known = sum(word in _table("roles") or word in _table("languages") for word in words)
    return known / len(words) if words else float(role(heading) is not None)
