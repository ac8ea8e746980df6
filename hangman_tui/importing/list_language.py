"""Tells a list's language from its letters and its words, and finds the keys that it needs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import sqrt

from hangman_tui.engine.alphabet import Alphabet, is_letter
from hangman_tui.library.bundled_lists import bundled_words
from hangman_tui.library.concepts import words_of
from hangman_tui.library.languages import ENGLISH, OTHER, Language, all_languages, get_language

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
# Many languages borrow these in a few words, such as café.
_LOANS = set("àèéêëïôÉ")
_LOAN_SHARE = 0.2
_STRAY_SHARE = 0.05
_SAMPLE = 2000
# By `likeness`, most lists are above the first in their own language, and below the second in
# any other.
_LIKE, _UNLIKE = 0.8, 0.75


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _main_script(letters: Counter[str]) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[_script(letter)] += count
    return max(scripts, key=scripts.__getitem__, default="LATIN")


def _letters(text: str) -> Counter[str]:
    return Counter({char: count for char, count in Counter(text).items() if is_letter(char)})


def _sample(texts: Sequence[str]) -> Sequence[str]:
    return texts[:: len(texts) // _SAMPLE + 1]


def _in_script_of(texts: Sequence[str]) -> list[Language]:
    script = _main_script(_letters(" ".join(texts)))
    ours = (each for each in all_languages() if each.code != OTHER)
    return [each for each in ours if _script(each.alphabet.letters[0]) == script]


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", " ".join(texts).replace("İ", "i").lower()))


def _triples(words: Iterable[str]) -> list[str]:
    return [f" {word} "[n : n + 3] for word in words for n in range(len(word))]


@cache
def _known_words(code: str) -> set[str]:
    return _words([*bundled_words(code), *(word.article for word in words_of(code).values())])


@cache
def _known_triples(code: str) -> set[str]:
    """The runs of three letters in the concepts, of which each language has as many."""
    return set(_triples(_words(word.text for word in words_of(code).values())))


def likeness(texts: Iterable[str], code: str) -> float:
    """How much of the texts the language's bundled lists have, from 0 to 1.3.

    The lists are short, so runs of three letters count as well as whole words.
    """
    words = _words(texts) or {" "}
    triples = _triples(words)
    spelling = sum(map(_known_triples(code).__contains__, triples)) / len(triples)
    return spelling + 0.3 * len(words & _known_words(code)) / len(words)


def confirmed_language(stated: str | None, texts: Sequence[str]) -> str | None:
    """What a file states is believed if it is the right script, or names its other script."""
    if not stated or stated == OTHER:
        return stated
    languages = _in_script_of(_sample(texts))
    return next((x.code for x in languages if x.lists == get_language(stated).lists), None)


def tell_language(texts: Sequence[str], usual: str = ENGLISH) -> str:
    """The language that the texts are most like, among those that have their letters."""
    texts = _sample(texts)
    if not (languages := _in_script_of(texts)):
        return OTHER
    script, words = _script(languages[0].alphabet.letters[0]), _words(texts)
    letters = _letters(" ".join(texts)).items()
    special = Counter({c: n for c, n in letters if not c.isascii() and _script(c) == script})
    codes = [language.code for language in languages if _writes(language, special)]
    # A few words may be loans, as Café is in German. The others must then tell by themselves.
    few = max(_LOAN_SHARE * len(texts), 1)
    lenient = [
        x.code for x in languages if not special or len(with_foreign_letters(texts, x)) <= few
    ]
    borrowed = sum(not text.isascii() for text in texts) <= few
    if not special or (borrowed and (set(special) <= _LOANS or _mostly_known(words, usual))):
        return _by_words_alone(lenient, words, usual if usual in lenient else ENGLISH)
    best = _likeliest(codes, words, usual)
    # Many languages share the letters of Latin-1, as Finnish does with German.
    if best != OTHER and (max(special) > "ÿ" or best == usual or is_like(words, best)):
        return best
    best = _likeliest(lenient, words, usual)
    return best if best != OTHER and len(texts) > 3 and likeness(words, best) >= _LIKE else OTHER


def is_like(texts: Iterable[str], code: str) -> bool:
    """Whether the texts' spelling could well be the language's."""
    words = _words(texts)
    return likeness(words, code) >= _UNLIKE - _chance(words)


def known_words(texts: Iterable[str], code: str) -> set[str]:
    """The words of the texts that the language's bundled lists have."""
    return set() if code == OTHER else _words(texts) & _known_words(code)


def with_foreign_letters(texts: Sequence[str], language: Language) -> list[str]:
    """The texts that have a letter which the language lacks. Any language may quote a–z."""
    normalise = language.alphabet.normalise
    special = (c for c in set("".join(texts)) if not c.isascii() and is_letter(c))
    foreign = {letter for letter in special if not language.writes(normalise(letter))}
    return [text for text in texts if not foreign.isdisjoint(text)]


def in_two_languages(ones: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the two differ, by more than chance, in their spelling or in their known words."""
    codes, count = {tell_language(ones), tell_language(others)}, max(len(others), 1)

    def known(texts: Sequence[str], code: str) -> float:
        return len(known_words(texts, code)) / max(len(_words(texts)), 1)

    if len(codes) < 2:
        return False
    fit_only_apart = count > 4 and OTHER not in codes and tell_language([*ones, *others]) == OTHER
    return fit_only_apart or any(
        abs(likeness(ones, code) - likeness(others, code)) > 0.14 + 1.2 / count
        or abs(known(ones, code) - known(others, code)) > 0.3 + 2 / count
        for code in codes
    )


def main_script(texts: Sequence[str]) -> str:
    return _main_script(_letters(" ".join(_sample(texts))))


def has_playable_script(texts: Sequence[str]) -> bool:
    return main_script(texts) in _SCRIPTS


def _writes(language: Language, letters: Counter[str]) -> bool:
    normalise = language.alphabet.normalise
    foreign = sum(n for letter, n in letters.items() if not language.writes(normalise(letter)))
    return foreign <= _STRAY_SHARE * letters.total()


def _chance(words: set[str]) -> float:
    """How far the likeness of so few words may be from that of their whole language."""
    return 0.3 / sqrt(len(words) or 1)


def _mostly_known(words: set[str], code: str) -> bool:
    return len(words & _known_words(code)) * 3 >= len(words) * 2


def _by_words_alone(codes: list[str], words: set[str], usual: str) -> str:
    """The usual language, unless another has words that it lacks and is clearly likelier."""
    # Most English lists end here, and so the other languages' lists are not read.
    if _mostly_known(words, usual):
        return usual
    best = _likeliest(codes, words, usual)
    has_own_words = (words & _known_words(best)) - _known_words(usual)
    needed = max(_LIKE, likeness(words, usual) + _chance(words) * 2 / 3)
    return best if has_own_words and likeness(words, best) >= needed else usual


def _likeliest(codes: list[str], words: set[str], usual: str) -> str:
    """Spelling does not tell apart languages with the same letters, as Serbian and Croatian."""
    if len(codes) < 2:
        return codes[0] if codes else OTHER
    best = get_language(max(codes, key=lambda code: likeness(words, code)))
    letters = best.alphabet.letters, best.accented
    kin = [x.code for x in map(get_language, codes) if (x.alphabet.letters, x.accented) == letters]
    return max(kin, key=lambda x: (x == usual, len(words & _known_words(x))))


def alphabet_for(language: str, texts: list[str]) -> Alphabet:
    """It may have more than `MAX_KEYS`."""
    alphabet = get_language(language).alphabet
    if language == OTHER:
        letters = _letters(" ".join(texts))
        ranges = _SCRIPTS.get(_main_script(letters), ())
        usual = [
            chr(n) for first, last in map(list, ranges) for n in range(ord(first), ord(last) + 1)
        ]
        own = sorted(set(map(alphabet.small, letters)) - set(usual))
        alphabet = alphabet.with_keys("".join(usual + own))
    return alphabet.extended(texts)
