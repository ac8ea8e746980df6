"""Tells a list's language from its letters, and finds the keys that it needs."""

import re
import unicodedata
from collections import Counter

from hangman_tui.engine.alphabet import Alphabet, is_letter
from hangman_tui.library.languages import (
    ENGLISH,
    OTHER,
    Language,
    all_languages,
    from_locale_name,
    get_language,
)
from hangman_tui.library.readers import headings
from hangman_tui.library.readers.sheet import Ledger
from hangman_tui.notices import ListError, Topic

MAX_KEYS = 48
# The first and last of the usual letters of each script that fits on a keyboard.
_SCRIPTS = {
    "LATIN": ("az",),
    "CYRILLIC": ("ая",),
    "GREEK": ("αρ", "σω"),
    "ARMENIAN": ("աֆ",),
    "GEORGIAN": ("აჰ",),
    "HEBREW": ("את",),
    "ARABIC": ("اغ", "في"),
}
# English borrows these in a few words, such as café, and is still English.
_LOANS = set("àèéêëïôÉ")
_LOAN_SHARE = 0.15
_STRAY_SHARE = 0.05


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _main_script(letters: Counter[str]) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[_script(letter)] += count
    return max(scripts, key=scripts.__getitem__, default="LATIN")


def _letters(text: str) -> Counter[str]:
    return Counter({char: count for char, count in Counter(text).items() if is_letter(char)})


def stated_language(name: str) -> str | None:
    """From a locale or a language's name. A locale that is not ours is another language."""
    unknown = OTHER if re.fullmatch(r"[a-z]{2,3}([-_@.].*)?", name.strip()) else None
    return from_locale_name(name) or headings.language(name) or unknown


def _english(ledger: Ledger) -> str:
    ledger.assume(Topic.ASSUMED_ENGLISH)
    return ENGLISH


def tell_language(texts: list[str], stated: str | None, ledger: Ledger) -> str:
    """What the file states is believed if it is the right script, or names its other script."""
    joined = " ".join(texts)
    if joined.isascii() and (not stated or "a" in get_language(stated).alphabet.letters):
        return stated or _english(ledger)
    if stated == OTHER:
        return OTHER
    letters = _letters(joined)
    script = _main_script(letters)
    languages = [
        language
        for language in all_languages()
        if language.code != OTHER and _script(language.alphabet.letters[0]) == script
    ]
    for language in languages:
        if stated and language.lists == get_language(stated).lists:
            return language.code
    letters = Counter({c: count for c, count in letters.items() if _script(c) == script})
    special = {letter for letter in letters if not letter.isascii()}
    borrowed = sum(not text.isascii() for text in texts) <= max(_LOAN_SHARE * len(texts), 1)
    if not special or (special <= _LOANS and borrowed):
        return _english(ledger)

    def misfit(language: Language) -> tuple[int, int, int]:
        repaired = {letter: language.alphabet.normalise(letter) for letter in letters}
        foreign = {letter for letter in letters if not language.writes(repaired[letter])}
        return (
            sum(letters[letter] for letter in foreign & special),
            sum(letters[letter] for letter in foreign - special),
            sum(letters[letter] for letter in letters if repaired[letter] != letter),
        )

    best = min(languages, key=misfit, default=None)
    fits = best and misfit(best)[0] <= _STRAY_SHARE * sum(letters[letter] for letter in special)
    code = best.code if best and fits else OTHER
    ledger.assume(Topic.ASSUMED_LANGUAGE, language=code)
    return code


def alphabet_for(language: str, texts: list[str]) -> Alphabet:
    alphabet = get_language(language).alphabet
    if language == OTHER:
        letters = _letters(" ".join(texts))
        if (script := _main_script(letters)) not in _SCRIPTS:
            raise ListError(Topic.TOO_MANY_KEYS, limit=MAX_KEYS)
        usual = [chr(n) for ends in _SCRIPTS[script] for n in range(ord(ends[0]), ord(ends[1]) + 1)]
        own = sorted(set(map(alphabet.small, letters)) - set(usual))
        alphabet = alphabet.with_keys("".join(usual + own))
    alphabet = alphabet.extended(texts)
    if len(alphabet.letters) > MAX_KEYS:
        raise ListError(Topic.TOO_MANY_KEYS, limit=MAX_KEYS)
    return alphabet
