"""The menus that both front ends share, and what they remember."""

import re

import pytest

from hangman_tui.game.plan import Plan
from hangman_tui.text import menus
from tests.support import dealt, first_step, guess, plan_for

TURKISH, GERMAN = "2", "6"
STUDY, DAILY, WAYS = "w", "d", "m"
PICTURES, FOOD = "3", "2"
ENTER = ""


def test_the_first_screen_has_at_most_eight_items_beside_the_languages():
    guess(dealt(plan_for("badger")), "z")
    labels = [item.label for item in menus.main_menu(first_step(Plan()))]
    assert len(labels) == 8
    assert labels[-1] == "Exit"


def test_each_way_to_play_says_what_it_is():
    items = [*menus.main_menu(first_step(Plan()))[:3], *menus.ways_to_play()]
    assert all(item.about for item in items)


@pytest.mark.parametrize(
    ("keys", "sign"),
    [
        ([DAILY], r"Türkçe, \d{4}-"),
        ([STUDY], "Study, Türkçe, Category"),
        ([WAYS, "1", "çay"], "Türkçe, Duel"),
        ([WAYS, "2", ENTER], "Teams, Türkçe, Category"),
        ([WAYS, "3", "n", "7B"], "7B, Türkçe, Category"),
        ([WAYS, "4"], "Türkçe, Evil hangman"),
    ],
)
def test_the_language_is_asked_once(run, keys, sign):
    run(lines=[TURKISH])
    assert re.search(sign, run(lines=keys).out)


def test_a_language_with_no_daily_puzzle_is_asked_again_for_it(run, words):
    run("--words", words("שלום"), lines=["/giveup"])
    assert "\nLanguage of the words\n" in run(lines=[DAILY]).out


def test_the_grid_can_change_the_language_and_keeps_its_purpose(run):
    out = run(lines=[TURKISH, "/menu", STUDY, "w", GERMAN]).out
    assert "Study, Deutsch, Category" in out


def test_two_keys_reach_a_round_even_of_a_part(run):
    run("--lang", "de", "--category", "first-words/verbs", lines=["/giveup"])
    out = run(lines=[ENTER, ENTER]).out
    assert "c. Verbs (0 of" in out
    assert "Deutsch, First words, Verbs\nType a letter" in out


def test_a_language_without_lists_on_themes_offers_those_of_its_first_words(run):
    out = run(lines=[GERMAN, FOOD, "/giveup"]).out
    assert "  u. The climb (how high?)\n  1. Animals (0 of 67 found)\n  2. Food (" in out
    assert out.index("Free time") < out.index("Countries")
    next_time = run(lines=[ENTER, ENTER]).out
    assert "Deutsch, Pictures, Food\nType a letter" in next_time
    assert "c. Food" not in next_time, "it has a tile already"


def test_two_keys_reach_the_study(run):
    run(lines=[STUDY, GERMAN, FOOD, "/giveup"])
    out = run(lines=[STUDY, ENTER]).out
    assert "Go on studying (1 due)" in out
    assert "Deutsch, Study, Pictures, Food\nType a letter" in out


def test_the_score_leads_to_the_other_parts_and_from_there_to_the_categories(run):
    out = run("--lang", "de", "--category", "pictures/food", lines=["/giveup", "c", "b"]).out
    assert out.index("Deutsch, Pictures, Category") < out.index("Deutsch, Category")


def test_a_file_in_no_bundled_language_leads_to_the_languages(run, words):
    out = run("--words", words("שלום"), lines=["/giveup", "c", TURKISH]).out
    assert "Türkçe, Category" in out
