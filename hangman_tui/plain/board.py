"""A snapshot as lines: drawn, or spoken for a screen reader."""

from itertools import groupby

from hangman_tui.engine.alphabet import Alphabet, is_letter
from hangman_tui.engine.state import GameState
from hangman_tui.text import pictures, sentences
from hangman_tui.text.i18n import _, ngettext


def _words(state: GameState, alphabet: Alphabet) -> list[list[str | None]]:
    groups = groupby(state.cells, key=lambda cell: cell == " ")
    return [[c and alphabet.upper(c) for c in cells] for is_space, cells in groups if not is_space]


def drawn(state: GameState, alphabet: Alphabet, picture: str) -> list[str]:
    art = pictures.as_text(picture, pictures.step(state))
    mask = "   ".join(" ".join(cell or "_" for cell in word) for word in _words(state, alphabet))
    status = sentences.lives(state.lives_left)
    if state.misses:
        status += f"   {sentences.missed(state, alphabet)}"
    return [*art, mask, status]


def spoken(state: GameState, alphabet: Alphabet) -> list[str]:
    words = _words(state, alphabet)
    parts = [ngettext("{n} word.", "{n} words.", len(words))] if len(words) > 1 else []
    for word in words:
        count = sum(cell is None or is_letter(cell) for cell in word)
        cells = ", ".join(cell or _("blank") for cell in word)
        parts.append(ngettext("{n} letter: {cells}.", "{n} letters: {cells}.", count, cells=cells))
    parts.append(f"{sentences.lives(state.lives_left)}.")
    if state.misses:
        parts.append(f"{sentences.missed(state, alphabet, ', ')}.")
    return [" ".join(parts)]
