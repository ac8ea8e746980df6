"""The upper part of a round's screens: the picture, and beside it the word and the lives."""

from functools import lru_cache

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.state import GameState, Outcome
from hangman_tui.text import pictures, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, Span, beside, blank, label, pad, paragraph, row, stack
from hangman_tui.tui.view import Room, Scale
from hangman_tui.tui.widgets.word import masked_word

_MOST_HEARTS = 12
# Without a clue, and with one.
_NARROWEST = (36, 46)
_NOTE_LINES = (2, 2, 4)


@lru_cache(maxsize=64)
def gallows(picture: str, scale: Scale, step: int) -> Block:
    return stack(*map(label, pictures.draw(picture, scale, step)))


def _lives(state: GameState) -> Block:
    if state.outcome is Outcome.GAVE_UP:
        return label(_("You gave up."))
    count = Span(sentences.lives(state.lives_left))
    if state.lives > _MOST_HEARTS:
        return row(Span("♥ ", "miss"), count)
    return row(Span("♥ " * state.lives_left, "miss"), Span("♡ " * state.wrong, "quiet"), count)


def stage(state: GameState, alphabet: Alphabet, picture: str, room: Room, note: str = "") -> Block:
    """Its size does not change during a round, so that the keys below stay where they are."""
    art = gallows(picture, room.scale, pictures.step(state))
    gap, large = (2, 5, 10)[room.scale], room.scale == Scale.LARGE
    widest = min(room.width - art.width - gap - 2, (60, 54, 76)[room.scale])
    # The compact score dialog needs the lines that the lives and the misses take.
    brief = state.over and room.scale == Scale.COMPACT
    height = art.height if brief else max(art.height, 8)
    word_height = height - (0 if brief else 2) - _NOTE_LINES[room.scale] - room.gap
    word = masked_word(state, alphabet, widest, word_height, wide=large)
    width = min(max(word.width, _NARROWEST[state.has_clue or bool(note)]), widest)
    missed = sentences.missed(state, alphabet) if state.misses else ""
    status = (_lives(state), pad(paragraph(missed, width, "quiet", most=1), height=1))
    spare = max(word_height - word.height, 0)
    below = paragraph(note, width, most=_NOTE_LINES[room.scale] + spare)
    spare -= max(below.height - _NOTE_LINES[room.scale], 0)
    lead = min(spare, (1, 2, 4)[room.scale])
    side = stack(
        blank(lead, width),
        word,
        blank(room.gap or min(spare - lead, 1)),
        *(() if brief else status),
        below,
        align="left",
    )
    return beside(pad(art, height=height), side, gap=gap, top=True)
