from functools import cache
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_tui import Hangman, get_alphabet
from hangman_tui.solver import Solver
from hangman_tui.solver.field import Field
from hangman_tui.solver.search import Search

ENGLISH = get_alphabet("en")
KEYS = "abcde"
SMALL_SETS = st.sets(st.text(KEYS, min_size=3, max_size=3), min_size=1, max_size=14).map(sorted)


@cache
def fewest_losses(words, lives, keys=KEYS):
    """Brute force: every order of every key."""
    words = [word for word in words if set(word) & set(keys)]
    if lives == 0 or not words:
        return len(words)
    losses = []
    for key in keys:
        boards = {}
        for word in words:
            boards.setdefault(tuple(c == key for c in word), []).append(word)
        rest = keys.replace(key, "")
        losses.append(
            sum(fewest_losses(tuple(w), lives - (not any(b)), rest) for b, w in boards.items())
        )
    return min(losses)


def solved(solver, game):
    while not game.state.over:
        game.make_move(solver.suggest(game.state))
    return game.state


@given(SMALL_SETS, st.integers(1, 3))
def test_the_search_and_the_solver_match_brute_force(words, lives):
    field, solver = Field(words), Solver(words, ENGLISH)
    search = Search(field, inf)
    search.widen(len(KEYS))
    lost = sum(not solved(solver, Hangman(word, lives, alphabet=ENGLISH)).won for word in words)
    assert (
        search.losses(field.all, lives, len(words) + 1)
        == lost
        == fewest_losses(tuple(words), lives)
    )


def test_candidates_follow_the_board_the_misses_and_the_wrong_answers():
    solver = Solver(["bat", "Cat", "cat", "hat", "mat", "tat", "act", "a-t-a", "bats"], ENGLISH)
    game = Hangman("mat", 6, alphabet=ENGLISH)
    game.make_move("t")
    game.make_move("b")
    state = game.guess_word("HAT")
    assert solver.candidates(state) == ["Cat", "mat", "act"]
    assert list(solver.chances(state).items())[:2] == [("a", 1), ("c", 2 / 3)]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("tr", ["Suç ve Ceza", "Işık", "İnce", "Oliver Twist", "hikâye"]),
        ("el", ["σεισμός", "προϊόν"]),
        ("ru", ["за\u0301мок", "ёжики"]),
    ],
)
def test_any_alphabet_and_phrases(language, words):
    alphabet = get_alphabet(language)
    for word in words:
        state = solved(Solver(words, alphabet), Hangman.for_phrase(word, 2, alphabet=alphabet))
        assert state.won


def test_with_no_fitting_word_it_follows_the_letter_patterns():
    solver = Solver(["queen", "quiet", "quote", "eerie", "settee"], ENGLISH)
    game = Hangman("qua", 6, alphabet=ENGLISH)
    assert solver.suggest(game.make_move("q")) == "u"
    assert solved(Solver([], ENGLISH), Hangman("zzz", 26, alphabet=ENGLISH)).won


def test_no_suggestion_after_the_end():
    with pytest.raises(RuntimeError):
        Solver(["cat"], ENGLISH).suggest(Hangman("cat", 6).give_up())
