from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from hangman_tui import Hangman, HangmanError, get_alphabet
from hangman_tui.engine.state import Kind, Move
from hangman_tui.library.languages import language_codes


@st.composite
def rounds(draw):
    alphabet = get_alphabet(draw(st.sampled_from(language_codes())))
    letters = alphabet.letters + alphabet.upper(alphabet.letters) + "éw"
    secret = draw(st.text(letters, min_size=3, max_size=8)) + draw(
        st.text(letters + " -", max_size=6)
    )
    texts = st.sampled_from(letters) | st.text(max_size=3) | st.sampled_from([secret[::-1], secret])
    kinds = st.sampled_from([Kind.LETTER] * 12 + list(Kind))
    return alphabet, secret, draw(st.lists(st.builds(Move, kinds, texts), max_size=25))


def start(alphabet, secret):
    return Hangman.for_phrase(secret, 6, alphabet=alphabet, clue="A clue.")


@given(rounds())
def test_a_refused_move_changes_nothing(dealt):
    alphabet, secret, moves = dealt
    game = start(alphabet, secret)
    for move in moves:
        before = game.state
        try:
            game.play(move)
        except HangmanError:
            assert game.state is before


@given(rounds(), st.data())
def test_case_never_matters(dealt, data):
    alphabet, secret, _ = dealt
    small, capital = start(alphabet, secret), start(alphabet, secret)
    for key in data.draw(st.permutations(small.state.keys)):
        if not small.state.over:
            assert small.make_move(key) == capital.make_move(alphabet.capital(key))


@given(rounds())
def test_replay_equals_play(dealt):
    alphabet, secret, moves = dealt
    game, states = start(alphabet, secret), {}
    for move in moves:
        with suppress(HangmanError):
            state = game.play(move)
            states.setdefault(len(state.moves), state)
    again = start(alphabet, secret)
    for count, move in enumerate(game.state.moves, 1):
        assert again.play(move) == states[count]
