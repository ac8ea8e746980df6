"""Recognises the words that lay a table out: headings, genders and totals."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache

from hangman_tui.files import WORDS
from hangman_tui.library.languages import OTHER, from_locale_name, language_codes

_SHORT = 3


def _words(text: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    # A capital inside a JSON key starts a word.
    return re.findall(
        r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).casefold().replace("ı", "i")
    )


@cache
def _tables() -> dict[str, dict[str, str]]:
    """For each table of the file, what each of its words stands for."""
    stored = tomllib.loads((WORDS / "headings.toml").read_text(encoding="utf-8"))
    return {
        name: {word: meaning for meaning, words in table.items() for word in _words(words)}
        for name, table in stored.items()
    }


def role(heading: str) -> str | None:
    """What a heading names: word, title, clue, example, category or other."""
    if heading[:80].strip() in ("#", "№"):
        return "other"
    words = _words(heading[:80])
    roles = {_tables()["roles"].get(word) for word in words} if len(words) <= _SHORT else set()
    # "Word meaning" is a clue, and "word number" is no word.
    return next(
        (r for r in ("example", "other", "clue", "category", "word", "title") if r in roles), None
    )


def is_section(text: str) -> bool:
    """Whether it names a section, such as "Unit 3", "2. Ünite" or "Spelling Week 3"."""
    words = _words(text[:80])
    numbered = len(words) <= 2 * _SHORT and bool(re.search(r"\d", text[:80]))
    return numbered and any(_tables()["roles"].get(word) == "category" for word in words)


def language(heading: str) -> str | None:
    words = _words(heading[:80])
    if heading.strip().lower() in language_codes():
        return heading.strip().lower()
    for code in language_codes() if role(heading) == "word" else ():
        # As the game saves a list: "Word (hr)".
        if f"({code.lower()})" in heading.lower():
            return code
    named = (_tables()["languages"].get(word) for word in words if len(words) <= _SHORT)
    return next(filter(None, named), None)


def stated_language(name: str) -> str | None:
    """The code for a locale or a language's name. An unknown locale is "another language"."""
    unknown = OTHER if re.fullmatch(r"[a-z]{2,3}([-_@.].*)?", name.strip()) else None
    return from_locale_name(name) or language(name) or unknown


def gender(cell: str) -> str:
    """Read a gender such as "m" or "f pl", or an article. Empty for any other text."""
    # In "n.f.", the n is for noun.
    words = _words(re.sub(r"^n\.? ?(?=[mf]\b)", "", cell[:40]))
    marks = dict.fromkeys(_tables()["genders"].get(word, "") for word in words)
    if "" in marks:
        return ""
    return cell.strip() if "article" in marks else " ".join(marks)


def is_total(text: str) -> bool:
    kinds = {_tables()["others"].get(word) or role(word) for word in _words(text[:80])}
    return "total" in kinds and kinds <= {"total", "word"}


def is_topic(heading: str) -> bool:
    return any(_tables()["others"].get(word) == "topic" for word in _words(heading[:80]))


def familiar(heading: str) -> float:
    """The share of a heading's words that are known as headings."""
    words = _words(heading[:80])
    known = sum(word in _tables()["roles"] or word in _tables()["languages"] for word in words)
    return known / len(words) if words else float(role(heading) is not None)


def _names_the_entries(cell: str) -> bool:
    return bool(language(cell)) or role(cell) in ("word", "title", "clue")


def is_header(cells: Sequence[str]) -> bool:
    """Whether two or more cells are a header, by their words alone."""
    if all(map(is_section, cells)):
        return True
    known = [cell for cell in cells if familiar(cell) > 0.5 or language(cell)]
    if not any(map(_names_the_entries, known)):
        return False
    if len(known) == 1:
        # "answer;what a question wants" is an entry, but "Animal;Clue" is a header.
        brief = all(len(cell.split()) <= 2 for cell in cells)
        return brief and len(cells) <= 3 and familiar(known[0]) > 0.5
    # "question;soru" is an entry too.
    return len({(language(cell), role(cell)) for cell in known}) > 1


def is_lone_header(cells: Sequence[str]) -> bool:
    """Whether they are a header even with nothing under them."""
    return sum(familiar(cell) > 0 for cell in cells) > 1 and is_header(cells)
