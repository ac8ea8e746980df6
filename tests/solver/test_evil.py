from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_tui import Hangman, Refused, get_alphabet
from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.plan import Plan
from hangman_tui.game.replay import replay
from hangman_tui.solver import Solver
from hangman_tui.solver.adversary import Adversary
from tests.support import dealt, first_step, guess, plan_for, session

WORDS = st.text("abcdéeA", min_size=4, max_size=4)
RHYMES = [f"{letter}at" for letter in "bcefhmoprsv"]


@given(st.sets(WORDS, min_size=1, max_size=40).map(sorted), st.data())
def test_it_never_lies(words, data):
    plan = plan_for(*words, mode="evil")
    session().store.reset()
    match = dealt(plan)
    moves = st.one_of(
        st.builds(Move, st.just(Kind.LETTER), st.sampled_from("abcdexy1")),
        st.builds(Move, st.just(Kind.ANSWER), st.sampled_from([*words, "abc"])),
        st.sampled_from([Move(Kind.HINT), Move(Kind.CLUE), "its secret", "resume"]),
    )
    shown = {0: match.state}
    for move in data.draw(st.lists(moves, min_size=4, max_size=14)):
        if match.state.over:
            break
        if move == "resume":
            match = dealt(plan._replace(resume=True), seed=2)
            continue
        with suppress(Refused):
            match.play(Move(Kind.ANSWER, match.round.secret) if move == "its secret" else move)
            shown.setdefault(len(match.state.moves), match.state)
    assert match.round.secret in words
    honest = replay(match.round._replace(moves=()))
    for count, move in enumerate(match.round.moves, 1):
        # A hint is asked for afresh, so it must also open the letter that it opened then.
        assert honest.play(Move(Kind.HINT) if move.kind is Kind.HINT else move) == shown[count]


def test_it_dodges_while_it_can_and_shows_where_it_has_been(run, words):
    lines = [*RHYMES, "n"]
    out = run("--mode", "evil", "--lives", 11, "--words", words("\n".join(RHYMES)), lines=lines).out
    assert out.index("I keep swapping my word") < out.index("Your guess")
    assert "You won\nAnswer: vat\nIt slipped through: " in out
    assert "1 right, 10 wrong" in out


def test_it_looks_past_the_largest_family():
    easy = ["zabc", "zbca", "zcab", "zacb", "zbac"]
    hard = ["bill", "fill", "hill", "mill"]
    alphabet = get_alphabet("en")
    state = Hangman("zabc", 9, alphabet=alphabet).state
    dodged = Adversary(easy + hard, alphabet, Random(1)).dodge(
        "zabc", state, Move(Kind.LETTER, "z")
    )
    assert dodged in hard


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    "plan", [Plan("evil", "en"), Plan("evil", "tr"), plan_for(*RHYMES, mode="evil")]
)
def test_the_solver_always_wins(level, plan):
    series = first_step(plan, level=level).series
    for _ in range(4):
        match = series.deal()
        solver = Solver(match.listed_words(), match.alphabet)
        while not match.state.over:
            guess(match, solver.suggest(match.state))
        assert match.state.won


def test_it_resumes_when_its_list_is_gone(run, words):
    run("--mode", "evil", "--words", words("Bär\nTür"), lines=["r"])
    words("")
    assert "You won" in run("--resume", lines=[*"bätü", "r", "y"]).out
    run("--mode", "evil", "--words", words("cat"), lines=["c"])
    words("")
    assert "Everyday" in run("--resume", lines=["a", "t", "y"]).out


def test_a_round_on_all_of_the_lists_names_none_of_them(run):
    out = run("--mode", "evil", "--lang", "de", lines=["e"]).out
    assert "Deutsch, Evil hangman, Any\n" in out
    assert "Deutsch, Evil hangman, Any\n" in run("--resume").out
