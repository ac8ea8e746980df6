"""Finds a bundled word in the learner's own language. Lists are joined by their English."""

from functools import cache
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.library.blanking import blanked
from hangman_tui.library.bundled_lists import BOOKS, EVERYDAY, bundled_entries, list_files
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import get_language, lists_folder

ENGLISH = "en"


class Wording(NamedTuple):
    # The word in the learner's language, if there is one that does not give the answer away.
    meaning: str
    # What describes it otherwise.
    clue: str


@cache
def _by_english(code: str, pile: str) -> dict[str, Entry]:
    # An everyday word's English is a gloss, and two alike need not mean the same.
    joinable = pile in list_files(code) and pile not in (*BOOKS, EVERYDAY)
    return {e.english or e.text: e for e in bundled_entries(code, pile)} if joinable else {}


def _gives_away(text: str, secret: str, alphabet: Alphabet) -> bool:
    return blanked(text, secret, alphabet.eased()) != text


def wording(entry: Entry, language: str, pile: str, learners: str) -> Wording:
    """English stands in for a learner's language that lacks the word."""
    alphabet, english = get_language(language).alphabet, entry.english or entry.text
    meaning = ""
    if lists_folder(learners) == lists_folder(language):
        pass
    elif learners == ENGLISH:
        meaning = entry.english
    elif found := _by_english(learners, pile).get(english):
        meaning = found.text
    if _gives_away(meaning, entry.text, alphabet):
        meaning = ""
    if meaning or entry.clue:
        return Wording(meaning, entry.clue)
    if not _gives_away(entry.english, entry.text, alphabet):
        return Wording("", entry.english)
    return Wording("", _by_english(ENGLISH, pile).get(english, entry).clue)
