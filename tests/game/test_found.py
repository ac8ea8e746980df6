"""What a tile counts, and when a category is celebrated."""

import pytest

from hangman_tui.flow import grid
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import teams
from tests.support import begin, category_id, first_step, lose, win

TERM = "Word;Unit\ncat;Pets\ndog;Pets\nowl;Wild\nyak;Wild\nemu;Wild\n"


@pytest.fixture(autouse=True)
def term(run, words):
    run("words", "import", words(TERM, "Term.csv"), "--lang", "en", "--category-column", "Unit")


def play(category, finish, **choices):
    """One round in a run of its own. Gives the secret, and what there was to celebrate."""
    flow, step = begin(Plan(language="en", category=category_id(category), **choices))
    finish(step.match)
    return step.match.round.secret, flow.play(*step).finished


def figures(grid):
    return {str(tile.id): (tile.found, tile.size) for tile in grid.tiles}


def test_a_tile_counts_each_word_that_was_won_alone_once():
    for _round in range(3):
        play("term/pets", win)
    play("term/wild", lose)
    play("term/wild", win, players=teams(["Red", "Blue"]))
    flow, grid = begin(Plan(language="en"))
    assert figures(grid)["term"] == (2, 5)
    assert figures(grid)["animals"][0] == 2, "cat and dog are there too"
    assert figures(flow.with_category(grid, category_id("term"))) == {
        "term/pets": (2, 2),
        "term/wild": (0, 3),
    }


def test_a_very_long_list_is_counted_without_reading_it(monkeypatch):
    play("term/pets", win)
    monkeypatch.setattr(grid, "_MOST_WORDS_TO_READ", 0)
    assert figures(first_step(Plan(language="en")))["term"] == (1, 5)


def test_a_unit_is_celebrated_before_it_repeats_whatever_the_others_have_had():
    first = play("term/wild", win)
    for _round in range(5):
        play("term/pets", win)
    rounds = [first, play("term/wild", lose), play("term/wild", win)]
    assert sorted(secret for secret, _finished in rounds) == ["emu", "owl", "yak"]
    assert [finished for _secret, finished in rounds] == [None, None, (2, 3)]


def test_a_word_that_was_left_without_a_move_is_still_to_come():
    begin(Plan(language="en", category=category_id("term/pets")))
    assert [play("term/pets", win)[1] for _round in range(2)] == [None, (2, 2)]


def test_the_last_word_to_be_found_is_celebrated_at_once():
    for finish in (win, win, lose):
        missing, _finished = play("term/wild", finish)
    celebrated = dict(play("term/wild", win) for _round in range(2))
    while missing not in celebrated:
        celebrated |= [play("term/wild", win)]
    assert celebrated[missing] == (3, 3)


def test_plain_mode_celebrates_too(run):
    lines = ["cat", "dog", "y", "cat", "dog"]
    out = run("--lang", "en", "--category", "term/pets", lines=lines).out
    assert out.count("You have found every word here: 2 of 2.") == 1
