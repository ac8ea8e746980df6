"""The table of concepts, from which every language has its first words and its pictures.

words/concepts.tsv names each concept in English. words/<code>/concepts.tsv has its word.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hangman_tui.engine.game import has_enough_letters
from hangman_tui.files import WORDS
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import Language, get_language, lists_folder

_FILE_NAME = "concepts.tsv"
# A gap in one of these would be noticed, so they keep a word that another part has too.
_SERIES = ("numbers", "calendar", "colours")


class Concept(NamedTuple):
    # In English, with its sense where that could be in doubt: "to know (a person)".
    name: str
    # One of noun, verb, adjective and other.
    kind: str
    # Its part in each of the two lists. Empty if that list lacks it.
    first_words_part: str = ""
    pictures_part: str = ""
    picture: str = ""


class Word(NamedTuple):
    """What one language calls a concept."""

    concept: str
    text: str
    # A noun's m, f or n. A plural has "pl" after that, or in its place.
    gender: str = ""
    # A verb's is its particle, such as "to".
    article: str = ""
    # Which sense is meant, in the word's own language.
    note: str = ""
    clue: str = ""

    @property
    def meaning(self) -> str:
        """The word as a clue for a speaker of this language, who is learning another."""
        text = self.text if self.gender else _joined(self.article, self.text)
        return f"{text} ({self.note})" if self.note else text

    def written_in(self, language: Language) -> str:
        """The word with its article, and with its gender too where no article tells it."""
        text = _joined(self.article, self.text)
        is_told = language.articles.get(self.article, "") == self.gender
        return text if is_told else f"{text} ({self.gender})"


def without_sense(name: str) -> str:
    """A concept's English name, less what stands in brackets."""
    return name.partition(" (")[0]


def _joined(article: str, text: str) -> str:
    return article + text if article.endswith("'") else f"{article} {text}".strip()


def _rows(text: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in text.splitlines()[1:])


def _path(code: str) -> Path:
    return WORDS / lists_folder(code) / _FILE_NAME


def has_concepts(code: str) -> bool:
    return _path(code).exists()


@cache
def concepts() -> dict[str, Concept]:
    """Every concept by its name, the commonest first."""
    text = (WORDS / _FILE_NAME).read_text(encoding="utf-8")
    return {row[0]: Concept(*row) for row in _rows(text)}


@cache
def words_of(code: str) -> dict[str, Word]:
    """A language's words by concept. Some are too short to play, and are only meanings."""
    text = _path(code).read_text(encoding="utf-8") if has_concepts(code) else ""
    return {row[0]: Word(*row) for row in _rows(get_language(code).spell(text))}


@cache
def letter_counts(code: str) -> Counter[str]:
    """How often each key occurs in a language's words. It is empty if we have none of them."""
    alphabet = get_language(code).alphabet
    characters = Counter("".join(word.text for word in words_of(code).values()))
    counts = Counter[str]()
    for character, count in characters.items():
        counts.update(dict.fromkeys(alphabet.keys_of(character), count))
    return counts


def _entry(word: Word, part: str, language: Language) -> Entry:
    text, written = language.alphabet.normalise(word.text), word.written_in(language)
    return Entry(
        text,
        word.clue,
        english="" if language.is_english and word.concept == text else word.concept,
        category=part,
        written="" if written == text else written,
        picture=concepts()[word.concept].picture,
        gender=word.gender.removesuffix("pl").strip(),
    )


def _once_each(entries: list[Entry]) -> list[Entry]:
    """Progress is kept by the secret, so a word for two concepts is dealt as one of them."""
    kept: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.category not in _SERIES):
        kept.setdefault(entry.text.lower(), entry)
    return [entry for entry in entries if kept[entry.text.lower()] is entry]


@cache
def first_words(code: str) -> list[Entry]:
    language, words = get_language(code), words_of(code)
    entries = [
        _entry(words[name], concept.first_words_part, language)
        for name, concept in concepts().items()
        if concept.first_words_part and name in words and has_enough_letters(words[name].text)
    ]
    return _once_each(entries)


@cache
def pictures(code: str) -> list[Entry]:
    """The picture words, in the order of their file, as the daily puzzles go by position."""
    language = get_language(code)
    entries = [
        _entry(word, part, language)
        for word in words_of(code).values()
        if (part := concepts()[word.concept].pictures_part) and has_enough_letters(word.text)
    ]
    return _once_each(entries)
