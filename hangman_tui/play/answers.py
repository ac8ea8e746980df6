"""Whole answers that are right, although they are not the secret letter for letter."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.errors import Reason, Refused
from hangman_tui.library.blanking import without_small_words
from hangman_tui.library.concepts import words_of
from hangman_tui.library.deck import Entry
from hangman_tui.play.replay import alphabet_of, grammar_of
from hangman_tui.progress.round import Round

_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]")
_WORD_BREAK = re.compile(r"['’\s]+")
# In a clue with longer pieces, a comma is part of a description.
_MOST_WORDS_IN_A_SENSE = 2


def senses(clue: str, *, at_every_comma: bool = False) -> set[str]:
    """The meanings that a clue lists, without their notes."""
    if clue.isalpha():
        return {clue.lower()}
    found = set()
    for part in re.split("[;/]", _NOTE.sub("", clue).lower()):
        pieces = part.split(",")
        are_senses = all(len(piece.split()) <= _MOST_WORDS_IN_A_SENSE for piece in pieces)
        found |= set(pieces if are_senses or at_every_comma else [part])
    return {" ".join(sense.split()) for sense in found} - {""}


def entries_that_fit(
    entries: Iterable[Entry], clues: Iterable[str], *, in_reverse: bool
) -> list[Entry]:
    """The entries of a list that one of these clues could stand for."""
    if in_reverse:
        words = {word for clue in clues for word in clue.split(" / ")}
        return [entry for entry in entries if (entry.written or entry.text) in words]
    wanted = {sense for clue in clues for sense in senses(clue)}
    return [entry for entry in entries if not wanted.isdisjoint(senses(entry.clue))]


def other_answers(played: Round, entries: Iterable[Entry]) -> Iterator[str]:
    """What else fits a round's clue. Each entry of its list has its meaning as its clue."""
    clue, in_reverse = played.meaning or played.clue, bool(played.reverse_of)
    fitting = entries_that_fit(entries, [clue], in_reverse=in_reverse)
    if not in_reverse:
        return (entry.text for entry in fitting)
    meanings = (played.written, *(entry.clue for entry in fitting))
    return (sense for meaning in meanings for sense in senses(meaning, at_every_comma=True))


@cache
def _articles(language: str) -> set[str]:
    return {word.article for word in words_of(language).values() if word.article}


def _without(articles: Iterable[str], text: str, alphabet: Alphabet) -> str:
    """The text after the longest of the articles that it starts with."""
    keys, text = set(map(alphabet.keys_of, articles)), text.strip()
    gaps = (
        x for x in _WORD_BREAK.finditer(text[:20]) if alphabet.keys_of(text[: x.start()]) in keys
    )
    return text[max((gap.end() for gap in gaps), default=0) :]


def as_meant(typed: str, played: Round, others: Callable[[], Iterable[str]]) -> str:
    """The answer for the engine to judge, without an article that the secret does not have.

    Raises `Refused`, which costs nothing, for one that is right but does not fill the blanks.
    """
    alphabet, secret, articles = alphabet_of(played), played.secret, _articles(played.language)
    if alphabet.is_answer(typed, secret):
        return typed
    if played.written and alphabet.is_answer(typed, played.written):
        return secret
    bare = _without(articles, typed, alphabet)
    shown = grammar_of(played).article
    meant = _without([shown], typed, alphabet) if shown else bare
    if (bare_secret := _without(articles, secret, alphabet)) != secret:
        meant = typed
    if alphabet.is_answer(meant, secret):
        return meant
    if any(alphabet.is_answer(typed, x) for x in (bare_secret, without_small_words(secret))):
        raise Refused(Reason.ARTICLE_MISSING)
    for other in others():
        forms = (typed, other), (bare, other), (typed, without_small_words(other))
        is_the_secret = alphabet.keys_of(other) == alphabet.keys_of(secret)
        if not is_the_secret and any(alphabet.is_answer(*pair) for pair in forms):
            raise Refused(Reason.OTHER_WORD)
    return meant
