"""A board in sentences, for a screen reader."""

from itertools import groupby

from hangman_tui.engine.alphabet import Alphabet, is_letter
from hangman_tui.engine.state import GameState
from hangman_tui.game.replay import Grammar
from hangman_tui.text import sentences
from hangman_tui.text.i18n import _, ngettext


def words_of(state: GameState, alphabet: Alphabet) -> list[list[str | None]]:
    groups = groupby(state.cells, key=lambda cell: cell == " ")
    return [[c and alphabet.upper(c) for c in cells] for is_space, cells in groups if not is_space]


def _grammar(grammar: Grammar) -> list[str]:
    marks = {"m": _("Masculine."), "f": _("Feminine."), "n": _("Neuter."), "pl": _("Plural.")}
    article = [_("Before the word: {article}.", article=grammar.article)] if grammar.article else []
    return article + [marks.get(mark, mark) for mark in grammar.gender.strip("()").split()]


def board(state: GameState, alphabet: Alphabet, grammar: Grammar) -> str:
    words, parts = words_of(state, alphabet), _grammar(grammar)
    if len(words) > 1:
        parts.append(ngettext("{n} word.", "{n} words.", len(words)))
    for word in words:
        count = sum(cell is None or is_letter(cell) for cell in word)
        cells = ", ".join(cell or _("blank") for cell in word)
        parts.append(ngettext("{n} letter: {cells}.", "{n} letters: {cells}.", count, cells=cells))
    parts.append(f"{sentences.lives(state.lives_left)}.")
    if state.misses:
        parts.append(f"{sentences.missed(state, alphabet, ', ')}.")
    return " ".join(parts)
