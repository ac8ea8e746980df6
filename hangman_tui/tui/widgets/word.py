"""The masked secret."""

from itertools import groupby

from hangman_tui.engine.alphabet import Alphabet, split_cells
from hangman_tui.engine.state import GameState, Outcome
from hangman_tui.tui.blocks import Block, Span, flow, row


def _cells(state: GameState, alphabet: Alphabet) -> list[Span]:
    answer = split_cells(state.answer or "")
    just_opened = state.guess if state.outcome in (Outcome.HIT, Outcome.HINT) else None
    spans = []
    for place, cell in enumerate(state.cells):
        if cell:
            lit = state.won or alphabet.key_for(cell) == just_opened
            spans.append(Span(alphabet.upper(cell), "hit" if lit else "strong"))
        elif answer:
            # Small and underlined, so that the mark does not rest on colour.
            spans.append(Span(alphabet.lower(answer[place]), "unfound"))
        else:
            spans.append(Span("_", "strong"))
    return spans


def _wrapped(words: list[list[Span]], width: int, spacing: int, row_gap: int) -> Block:
    between, most = Span(" " * spacing), (width + spacing) // (1 + spacing)
    pieces = (word[i : i + most] for word in words for i in range(0, len(word), most))
    blocks = (row(*[span for cell in piece for span in (between, cell)][1:]) for piece in pieces)
    return flow(blocks, width, (2, 4, 6)[spacing], row_gap, align="left")


def masked_word(
    state: GameState, alphabet: Alphabet, width: int, height: int, *, wide: bool = False
) -> Block:
    """As roomy as the space allows. A word is only broken if it is wider than the space."""
    groups = groupby(_cells(state, alphabet), key=lambda span: span.text == " ")
    words = [list(cells) for is_space, cells in groups if not is_space]
    longest = max(map(len, words))
    for spacing, row_gap in ((2, 1), (1, 1), (1, 0))[not wide :]:
        if longest * (1 + spacing) - spacing <= width:
            block = _wrapped(words, width, spacing, row_gap)
            if block.height <= height:
                return block
    return _wrapped(words, width, 0, 0)
