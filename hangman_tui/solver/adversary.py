"""The evil mode's side: changes the secret for another that fits, and never lies."""

from contextlib import suppress
from itertools import count
from math import inf
from random import Random

from hangman_tui.engine.alphabet import Alphabet, is_letter, split_cells
from hangman_tui.engine.state import GameState, Kind, Move
from hangman_tui.solver.field import Field
from hangman_tui.solver.lexicon import Candidates, Lexicon, tried
from hangman_tui.solver.search import OutOfEffort, Search

# Positions that one move may look at.
_EFFORT = 2500
_WIDTHS = (1, 2)
# A length with far fewer words than the commonest leaves no room to dodge.
_SMALLEST_SHARE = 0.2


def _costliest(field: Field, families: list[tuple[int, int]]) -> int:
    """Of (lives lost now, words), the words that cost a good player the most lives in all."""
    families.sort(key=lambda family: (-family[1].bit_count(), -family[0]))
    search, chosen = Search(field, _EFFORT), families[0][1]
    with suppress(OutOfEffort):
        for width in _WIDTHS if len(families) > 1 else ():
            search.widen(width)
            most = 0
            for cost, words in sorted(families, key=lambda family: family[1] != chosen):
                # Only a family that beats the best so far is measured in full.
                if not most or search.losses(words, max(most - cost, 0), 1):
                    most = cost + search.lives_needed(words, max(most - cost + 1, 1))
                    chosen = words
    return chosen


class Adversary:
    def __init__(self, words: list[str], alphabet: Alphabet, random: Random) -> None:
        self._lexicon = Lexicon(words, alphabet)
        self._random = random
        self._beatable: dict[tuple[str, int], bool] = {}

    def opening(self, lives: int) -> tuple[str, int]:
        """A first secret, and the lives with which the solver is sure to beat it.

        Those are the lives asked for, unless no length in the list can be beaten with so few.
        """
        shapes = self._lexicon.shapes
        least = _SMALLEST_SHARE * max(map(len, shapes.values()))
        roomy = [shape for shape, words in shapes.items() if len(words) >= least]
        self._random.shuffle(roomy)
        for enough in count(lives):
            for shape in roomy:
                if self._can_be_beaten(shape, enough):
                    return self._random.choice(self._lexicon.of_shape(shape).texts), enough
        raise AssertionError("as many lives as there are keys are always enough")

    def _can_be_beaten(self, shape: str, lives: int) -> bool:
        if (shape, lives) not in self._beatable:
            field, words, _texts = self._lexicon.of_shape(shape)
            self._beatable[shape, lives] = not Search(field, inf).losses(words, lives, 1)
        return self._beatable[shape, lives]

    def dodge(self, secret: str, state: GameState, move: Move) -> str:
        """The secret to hold while this move is made."""
        field, words, texts = self._as_written(state)
        alphabet = self._lexicon.alphabet
        guess = alphabet.keys_of(move.text)
        families = []
        if move.kind is Kind.LETTER and len(guess) == 1 and guess not in tried(state):
            families = [(0, family) for family in field.families(words, guess)]
            families.append((1, words & ~field.has.get(guess, 0)))
        elif move.kind is Kind.ANSWER and guess == alphabet.keys_of(secret):
            families = [(1, words & ~field.named(guess))]
        elif move.kind is Kind.HINT:
            families = [(0, family) for family in self._hinted(field, words, state)]
        if not (families := [family for family in families if family[1]]):
            return secret
        fitting = Candidates(field, _costliest(field, families), texts).listed()
        return secret if secret in fitting else self._random.choice(fitting)

    def _as_written(self, state: GameState) -> Candidates:
        """The words that fit the board as it is written, where an open é is not an e."""
        field, words, texts = self._lexicon.fitting(state)
        shown = [
            (place, cell) for place, cell in enumerate(state.cells) if cell and is_letter(cell)
        ]
        for index in field.members(words) if shown else ():
            text = texts[index]
            cells = text if len(text) == len(state.cells) else split_cells(text)
            if any(cells[place] != cell for place, cell in shown):
                words ^= 1 << index
        narrow = field.narrowed(words)
        return Candidates(narrow, narrow.all, Candidates(field, words, texts).listed())

    def _hinted(self, field: Field, words: int, state: GameState) -> list[int]:
        """What a hint can leave. It opens the first blank, and is refused if that would win."""
        blanks = [place for place, key in enumerate(self._lexicon.board(state)) if key is None]
        return [
            family
            for key, places in field.at.items()
            for family in field.families(words & places[blanks[0]], key)
            if not all(family & places[blank] for blank in blanks)
        ]
