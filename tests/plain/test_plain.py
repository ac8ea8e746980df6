import re
import subprocess
import sys

import pytest


def test_the_worked_round(run, words):
    result = run("--words", words("Great Expectations"), lines=[*"qwrtyuplk", "n"])
    assert result.status == 0
    assert result.err == ""
    assert "_ R _ _ T   _ _ P _ _ T _ T _ _ _ _\n0 lives" in result.out
    assert (
        "You lost\nAnswer: Great Expectations\n3 right, 6 wrong, 0 points\n0 won, 1 lost"
        in result.out
    )
    assert " |  / \\" in result.out


def test_numbered_menus_a_level_and_the_way_back(run):
    out = run(lines=["99", "2", "l", "4", "1", "/giveup", "m", "0"]).out
    assert "Type one of these" in out
    assert "Türkçe, Animals" in out
    assert "5 lives" in out
    assert out.count("Welcome") == 2


@pytest.mark.parametrize(
    ("flag", "letters"), [("--plain", "Z Q"), ("--screen-reader", "Z, Q")], ids=["drawn", "spoken"]
)
def test_missed_has_all_that_cost_a_life(run, words, flag, letters):
    out = run(flag, "--words", words("cat"), lines=["dog", "", "z", "q", "dog", "lion", ""]).out
    missed = re.findall(r"Missed: ([^.\n]+)", out)
    assert (missed[0], missed[-1]) == ("DOG", f"{letters}, DOG")


def test_a_screen_reader_gets_sentences(run, words):
    out = run("--screen-reader", "--words", words("cat"), lines=["a", "z", "?", "cat"]).out
    assert "\n3 blanks. 6 lives.\n" in out
    assert "A is there once.\nIn place 2. 3 letters: blank, A, blank. 6 lives.\n" in out
    assert "There is no Z.\n5 lives.\nYour guess:" in out
    assert "You won" in out
    assert not set("_|=") & set(out)


def test_a_screen_reader_hears_only_the_words_of_a_title_that_change(run, words):
    out = run(
        "--screen-reader", "--words", words("The Old Sea-Wolf"), lines=["o", "o", "z", ""]
    ).out
    assert "3 words. 3 blanks. 3 blanks. 7 letters: 3 blanks, -, 4 blanks. 6 lives.\n" in out
    assert (
        "Word 2. In place 1. 3 letters: O, 2 blanks. "
        "Word 3. In place 5. 7 letters: 3 blanks, -, blank, O, 2 blanks. 6 lives.\n"
    ) in out
    assert "You have already tried O.\nYour guess:" in out
    assert out.count("3 words.") == 2, "at the start, and when Enter asks for the board"
    assert "5 lives. Missed: Z.\n" in out


def test_a_returning_player_hears_the_actions_before_the_languages(run):
    first_time = run("--screen-reader", lines=["2"]).out
    assert first_time.index("1. English") < first_time.index("d. Daily puzzle")
    next_time = run("--screen-reader").out
    assert next_time.index("0. Exit") < next_time.index("1. English")


def test_a_screen_reader_hears_no_empty_row_of_the_statistics(run, words):
    run("--words", words("cat"), lines=["z", "cat", "y", "/giveup"])
    out = run("stats", "--screen-reader").out
    assert "Misses per round\n  1: 1\n  lost: 1\n" in out
    assert not re.search(r"\s0( days)?$", out, re.MULTILINE)


def test_a_duel(run):
    lines = ["ab", "zebra", "zebra", "y", "/show", "yak", "/giveup"]
    out = run("--mode", "duel", "--lang", "en", lines=lines).out
    assert "A secret needs at least 3 letters." in out
    assert out.endswith("Player 1: 0 won, 1 lost\nPlayer 2: 1 won, 0 lost\n")


def test_end_of_input_is_clean_and_textual_is_never_imported(words):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "hangman_tui", "--words", words("cat")],
        input=b"\xff\n\x1b[31m\nc\n",
        capture_output=True,
    )
    assert done.returncode == 0
    assert b"C _ _" in done.stdout
    assert b"\x1b" not in done.stdout
    assert b"textual" not in done.stderr


def test_a_duels_lives_can_be_set(run):
    assert "_ _ _\n8 lives" in run("--mode", "duel", "--lang", "en", lines=["/lives 8", "cat"]).out


def test_the_menu_and_the_statistics_know_of_the_daily_puzzle(run):
    out = run("--screen-reader", lines=["d", "1", "/giveup", "m", "s"]).out
    assert out.index("puzzle is waiting") < out.index("puzzle is done")
    assert re.search(r"Win rate +0%.*Daily puzzles and study\n  [-\d]{10}: lost", out, re.DOTALL)


@pytest.mark.parametrize(("typed", "command"), [("help", "help"), ("Give up", "giveup")])
def test_a_command_without_its_slash_is_explained_and_costs_nothing(run, words, typed, command):
    secret = "x" * len(command)
    out = run("--screen-reader", "--words", words(secret), lines=[typed, ""]).out
    assert f"Type /{command} for that command." in out
    assert "5 lives" not in out


def test_the_word_of_a_command_can_be_the_answer(run, words):
    assert "You won" in run("--words", words("help"), lines=["help"]).out
