import pytest

from hangman_tui import Refused
from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.plan import Plan
from tests.support import category_id, dealt, first_step, guess, lose, plan_for, session, win


@pytest.mark.parametrize(
    ("level", "lives", "hints", "clue"),
    [("easy", 8, 3, "It digs."), ("normal", 6, 2, None), ("hard", 5, 0, None)],
)
def test_levels(level, lives, hints, clue):
    state = dealt(plan_for("badger", clue="It digs."), level=level).state
    assert state.lives == lives
    assert state.hints_left == hints
    assert state.clue == clue


def test_an_own_list_shows_its_clue_on_normal_and_lives_override_the_level():
    state = dealt(plan_for("badger", clue="It digs.", name="Week 1", lives=3)).state
    assert state.clue == "It digs."
    assert state.lives == 3


def test_four_lives_and_a_hint_make_150_on_normal():
    match = dealt(plan_for("badger"))
    guess(match, "xy")
    match.play(Move(Kind.HINT))
    win(match)
    assert match.round.points == 150


def test_a_loss_scores_nothing():
    series, match = first_step(plan_for("badger"))
    lose(match)
    assert series.players.tallies == {0: (0, 1, 0)}


def test_nothing_repeats_until_the_category_is_used_up():
    size = session().shelf.categories("en")[0].size
    secrets = [
        dealt(Plan(language="en", category=category_id("novel"))).round.secret
        for _ in range(2 * size)
    ]
    assert len(set(secrets[:size])) == len(set(secrets[size:])) == size


@pytest.mark.parametrize(
    ("secret", "lives"),
    [("cat", 3), ("misunderstanding", 16), ("a cat", 4), ("the old man's well-worn hat", 10)],
)
def test_duel_lives(secret, lives):
    assert dealt(Plan("duel", "en"), secret).state.lives == lives


@pytest.mark.parametrize("secret", ["", "ab", "a b", "r2d2", "kuş", "hello!", "\x1b[2J"])
def test_duel_refusals(secret):
    with pytest.raises(Refused):
        dealt(Plan("duel", "en"), secret)


def test_a_duel_takes_a_languages_accents_and_twins():
    assert dealt(Plan("duel", "tr"), "hikâye").round.secret == "hikâye"
    assert dealt(Plan("duel", "sr-Cyrl"), "Jež").round.secret == "јеж"
