"""A word that a list has more than once."""

import re

import pytest

from hangman_tui.flow.grid import Tiles
from hangman_tui.game.order import shuffled
from hangman_tui.game.plan import Plan
from tests.support import category_id, session

LIST = """word,clue,category
bank,beside a river,Unit 1
river,it flows,Unit 1
bank,it keeps money,Unit 2
coin,metal money,Unit 2
note,paper money,Unit 2
bat,it flies,Unit 3
Bat,it hits a ball,Unit 3
bat,it flies,Unit 3
"""


@pytest.fixture
def path(words):
    return words(LIST, "term.csv")


def dealt(run, *flags, rounds):
    """Each round's answer and clue, when all are lost."""
    out = run(*flags, "--rounds", rounds, "--lives", 1, lines="zy" * rounds).out
    return re.findall(r"Answer: (.*)\n(?:Clue: )?(.*)", out)


def test_a_line_that_adds_a_meaning_is_part_of_its_entry(run, path):
    reading = run("words", "check", path, "--json").json
    assert reading["entries"][-1]["clue"] == "it flies; it hits a ball"
    assert {"line": 8, "use": "continuation"} in reading["other_lines"]
    assert [each["line"] for each in reading["skipped"]] == [9]


def test_a_meaning_that_a_clue_has_no_room_for_is_reported(run, words):
    path = words(f"word,clue\nbat,{'a' * 200}\nbat,{'b' * 200}")
    assert "Skipped line 3" in run("words", "check", path).out


def test_the_whole_list_deals_it_once_with_both_meanings(run, path):
    rounds = dealt(run, "--words", path, "--seed", "6B", rounds=10)
    texts = ["bank", "river", "coin", "note", "bat"]
    assert [word for word, _clue in rounds] == shuffled(texts, "6B\n0") + shuffled(texts, "6B\n1")
    assert dict(rounds)["bank"] == "beside a river; it keeps money"


@pytest.mark.parametrize("seed", "abcd")
def test_a_later_unit_deals_it_like_any_word_with_its_own_clue(run, path, seed):
    run("words", "import", path)
    rounds = dealt(run, "--lang", "en", "--category", "term/unit-2", "--seed", seed, rounds=3)
    assert dict(rounds)["bank"] == "it keeps money"
    assert list(dict(rounds)) == shuffled(["bank", "coin", "note"], f"{seed}\n0")


def test_in_reverse_a_word_of_two_units_is_one_clue(run, words):
    path = words("word,clue,unit\nHund,dog,1\nHund,dog,2", "a.csv")
    assert dealt(run, "--words", path, "--reverse", rounds=1) == [("dog", "Hund")]


def test_a_word_found_before_counts_in_both_units(run, words, path):
    run("words", "import", words("bank - beside a river", "term.txt"))
    run("--lang", "en", "--category", "term", lines=["bank"])
    run("words", "import", path, "--replace")
    tiles = Tiles(Plan(language="en"), session())
    assert [(tile.found, tile.size) for tile in tiles.parts(category_id("term"))] == [
        (1, 2),
        (1, 3),
        (0, 1),
    ]
    whole = tiles.whole(category_id("term"))
    assert whole.size == 5
    assert whole.found == 1


def test_a_gender_is_kept_and_shown_after_the_blanks(run, words):
    run("words", "import", words("Wort,Genus,Englisch\nHaus,n,house\nHaus,n,home\nx,m,", "g.csv"))
    (entry,) = run("words", "show", "de", "g", "--json").json["entries"]
    assert entry["gender"] == "n"
    assert "_ _ _ _  (n)" in run("--lang", "de", "--category", "g").out
