"""Finds the listed words that fit a board."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman_tui.engine.alphabet import Alphabet, is_letter, split_cells
from hangman_tui.engine.state import GameState
from hangman_tui.solver.field import Field

_HIDDEN = "\0"


class Candidates(NamedTuple):
    field: Field
    words: int
    # Of the whole field, as they are written.
    texts: list[str]

    @property
    def size(self) -> int:
        return self.words.bit_count()

    def listed(self) -> list[str]:
        return [self.texts[index] for index in self.field.members(self.words)]


def tried(state: GameState) -> str:
    return state.hits + state.hinted + state.misses


class Lexicon:
    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        joined = alphabet.normalise("\n".join(word.replace("\n", " ") for word in words))
        characters = set(joined)
        keys = {ord(char): alphabet.key_for(char) for char in characters if is_letter(char)}
        texts = joined.split("\n")
        if any(len(split_cells(f"a{char}")) == 1 for char in characters):
            joined = "".join(cell[0] for cell in split_cells(joined))
        shapes = joined.translate(dict.fromkeys(keys, _HIDDEN)).split("\n")
        signs = dict.fromkeys(ord(char) for char in characters - {"\n"})
        spellings = joined.translate(signs | keys).split("\n")
        # For each shape, its spellings with their texts. Words that play alike count once.
        self.shapes: dict[str, dict[str, str]] = {}
        for shape, spelling, text in zip(shapes, spellings, texts, strict=True):
            if spelling:
                self.shapes.setdefault(shape, {}).setdefault(spelling, text)
        self._fields: dict[str, Candidates] = {}

    def of_shape(self, shape: str) -> Candidates:
        if shape not in self._fields:
            words = self.shapes.get(shape, {})
            field = Field(list(words))
            self._fields[shape] = Candidates(field, field.all, list(words.values()))
        return self._fields[shape]

    def fitting(self, state: GameState) -> Candidates:
        shape = "".join(_HIDDEN if not cell or is_letter(cell) else cell for cell in state.cells)
        field, words, texts = self.of_shape(shape)
        board = self.board(state)
        for key in set(tried(state)):
            nowhere = [0] * len(board)
            for shown, there in zip(board, field.at.get(key, nowhere), strict=True):
                words &= there if shown == key else ~there
        for key, having in field.has.items():
            if state.keys and key not in state.keys:
                words &= ~having
        for spelling in map(self.alphabet.keys_of, state.wrong_answers):
            words &= ~field.named(spelling)
        return Candidates(field, words, texts)

    def board(self, state: GameState) -> list[str | None]:
        """The key of each letter cell, or None while it is hidden."""
        cells = (cell for cell in state.cells if not cell or is_letter(cell))
        return [cell and self.alphabet.key_for(cell) for cell in cells]
