"""Several kinds of game in one home."""

import re

import pytest

from hangman_tui.flow import steps
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import CLASS
from hangman_tui.text.reports import next_puzzle
from tests.support import begin, lose

ENGLISH_ANIMALS = ["1", "1"]
# With the usual names, in English, and the usual number of words.
NEW_TEAM_GAME = ["m", "2", "", "1", ""]
CONTINUE, KEEP, REPLACE = "1", "2", "3"


@pytest.fixture
def alone(run, words):
    return lambda *lines: run("--words", words("badger", "solo.txt"), lines=lines).out


@pytest.fixture
def as_teams(run, words):
    flags = "--words", words("cat", "teams.txt"), "--teams", "Owls,Bats", "--rounds", 4
    return lambda *lines: run(*flags, lines=lines).out


def test_continue_it_opens_the_round_that_was_asked_about(run, alone, as_teams):
    alone("b")
    as_teams("cat")
    out = run(lines=[*ENGLISH_ANIMALS, CONTINUE]).out
    assert "unfinished round: English, solo." in out
    assert "B _ _ _ _ _" in out


@pytest.mark.parametrize("left_after", [["cat"], ["cat", "y"], ["cat", "y", "z"]])
@pytest.mark.parametrize("solo", [["badger"], ["badger", "y"]])
def test_a_team_game_outlasts_other_games(run, alone, as_teams, left_after, solo):
    as_teams(*left_after)
    alone(*solo)
    run("--mode", "daily", lines=["/giveup"])
    out = run(lines=["c", "y", "/giveup"]).out
    assert "Continue – Owls – Bats: English, teams" in out
    assert "Owls: 220 points" in out


def test_each_game_that_was_left_can_be_continued_the_latest_first(run, alone, as_teams):
    as_teams("cat")
    alone("b")
    assert "You won" in run("--resume", lines=["badger"]).out
    assert "Owls: 220 points" in run("--resume").out


def test_continue_opens_the_round_that_was_on_screen(run, alone):
    alone("b")
    run("--mode", "daily", lines=["q"])
    out = run(lines=[*ENGLISH_ANIMALS, CONTINUE, "/menu", "c"]).out
    assert out.count("B _ _ _ _ _") == 2


def test_teams_find_their_own_game_among_others(run, words, as_teams):
    as_teams("cat")
    run("--words", words("dog"), "--teams", "Red,Blue", lines=["dog"])
    assert "Owls: 220 points" in run("--resume", "--teams", "Owls,Bats").out
    assert "not finished. Owls – Bats" in run(lines=["m", "2", "Owls, Bats", "1", ""]).out


def test_a_seeded_series_goes_on_from_between_two_words(run, alone, words):
    run("--words", words("cat\ndog\nowl\nyak\nemu"), "--seed", "7C", "--rounds", 2, lines=["dog"])
    alone("badger")
    assert "1  dog  won  220\n2  emu  won  220" in run("--resume", lines=["y", "emu"]).out


@pytest.mark.parametrize("left_after", [["cat"], ["cat", "y", "z"]])
@pytest.mark.parametrize(("answer", "goes_on"), [(KEEP, True), (REPLACE, False)])
def test_new_teams_are_asked_about_the_old_ones(run, as_teams, left_after, answer, goes_on):
    as_teams(*left_after)
    assert "These teams have not finished" in run(lines=[*NEW_TEAM_GAME, answer]).out
    assert ("Owls" in run().out) == goes_on


def test_only_a_game_of_the_same_kind_is_in_the_way(run, alone, as_teams):
    alone("b")
    assert "Turn: Red" in run(lines=NEW_TEAM_GAME).out
    run("--resume", lines=["badger"])
    as_teams("c")
    assert "English, Animals\nType a letter" in run(lines=ENGLISH_ANIMALS).out


def test_team_rounds_stay_out_of_the_solo_tally(run):
    lines = [*ENGLISH_ANIMALS, "/giveup", "m", *NEW_TEAM_GAME, "/giveup", "y", "/giveup", "n"]
    assert run(lines=lines).out.endswith("Thank you for playing!\n0 won, 1 lost\n")
    assert run("stats", "--json").json["played"] == 1


@pytest.mark.parametrize(
    "plan", [Plan(language="en", seed="a"), Plan(language="en", players=CLASS)]
)
def test_the_level_of_a_shared_game_stays_with_that_game(plan):
    flow, grid = begin(plan)
    assert flow.with_level(grid, "hard").level == "hard"
    assert flow.session.settings.level == "normal"
    assert flow.ask_or_start(Plan("daily", "en")).match.round.level == "normal"


def test_a_level_from_the_grid_is_saved_and_leaves_the_daily_to_the_flags():
    flow, grid = begin(Plan(language="en"), level="easy")
    flow.with_level(grid, "hard")
    assert flow.session.settings.level == "hard"
    assert flow.ask_or_start(Plan("daily", "en")).match.round.level == "easy"


@pytest.mark.parametrize(("flags", "lines"), [(["--mode", "daily"], []), ([], ["d"])])
def test_the_daily_is_one_round_whatever_rounds_says(run, flags, lines):
    out = run(*flags, "--rounds", 3, lines=[*lines, "1", "/giveup", "m", "d", "n"]).out
    assert "of 3" not in out
    assert len(re.findall(r"Hangman \d{4}-", out)) == 1


def test_the_daily_says_when_the_next_one_comes():
    flow, step = begin(Plan("daily", "en"), now="2026-03-01T21:30")
    assert isinstance(step, steps.PlayRound)
    lose(step.match)
    assert next_puzzle(flow.play(*step).daily) == "Next puzzle in 2 h 30 min"


def test_n_does_not_quit_plain_mode_beside_a_word_to_come(run, words):
    lines = ["/giveup", "n"]
    assert (
        "Type one of these: y m"
        in run("--words", words("cat\ndog"), "--rounds", "2", lines=lines).out
    )
