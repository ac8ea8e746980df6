import pytest

from hangman_tui.game.plan import Plan
from hangman_tui.game.players import teams
from hangman_tui.game.validation import is_valid
from tests.support import category_id, dealt, first_step, plan_for


def test_teams_take_a_word_each_and_the_most_points_win(run, words):
    lines = ["z", "cat", "y", "cat", "y", "/giveup", "y"]
    result = run("--words", words("cat"), "--teams", " Red, Blue,Green", lines=lines)
    turns = [line for line in result.out.splitlines() if line.startswith("Turn")]
    assert result.status == 0
    assert turns == ["Turn: Red", "Turn: Blue", "Turn: Green"]
    assert (
        "Red: 200 points\nBlue: 0 points\nGreen: 0 points\nNext word (y), main menu (m)?"
        in result.out
    )
    assert "3  cat  Green: lost    0\nRed: 200 points\nBlue: 220 points\n" in result.out
    assert "\nWinner: Blue\n" in result.out
    assert run("stats", "--json").json["played"] == 0


def test_equal_points_are_a_draw_and_nobody_wins_a_turn_ahead(run, words):
    flags = "--words", words("cat"), "--teams", "Red,Blue", "--rounds", 4
    assert "A draw: Red, Blue" in run(*flags, lines=["cat", "y", "cat", "n"]).out
    out = run(*flags, lines=["cat", "n"]).out
    assert "Red: 220 points" in out
    assert "Winner" not in out


@pytest.mark.parametrize(
    ("size", "names", "asked", "rounds"),
    [(20, "ab", None, 10), (7, "abc", None, 6), (1, "ab", None, 2), (20, "abcd", 5, 8)],
)
def test_every_team_gets_as_many_words(size, names, asked, rounds):
    plan = plan_for(*(f"word {n}" for n in range(size)), players=teams(names), rounds=asked)
    assert first_step(plan).series.plan.rounds == rounds


@pytest.mark.parametrize("before", [["cat"], ["cat", "y"], ["cat", "y", "z"]])
def test_a_game_resumes_from_any_point_with_its_scores(run, words, before):
    run("--words", words("cat"), "--teams", "Red,Blue", lines=before)
    out = run("--resume", lines=["y"] * (len(before) == 1) + ["/giveup", "y"]).out
    assert "1  cat  Red: won    220\n2  cat  Blue: lost    0\n" in out
    assert "Winner: Red" in out
    assert "no round to continue" in run("--resume").out


def test_the_plain_menu_asks_until_the_names_and_the_number_will_do(run):
    out = run(lines=["m", "2", "Solo", "Owls, Bats", "2", "1", "many", "2"]).out
    assert "Give two to four different names" in out
    assert "Type a number from 1 to 999." in out
    assert "Türkçe, Animals" in out
    assert "Turn: Owls" in out


@pytest.mark.parametrize(
    "names", ["Red", "a,b,c,d,e", "Red,red", ",", "Red,\u3164", f"Red,{'x' * 21}"]
)
def test_names_that_will_not_do(run, names):
    result = run("--teams", names)
    assert result.status == 2
    assert "two to four different names" in result.err


def test_a_rematch_has_the_same_teams_and_rules_and_starts_from_nothing(run, words):
    game = ["cat", "y", "/giveup", "y"]
    flags = "--words", words("cat"), "--teams", "Red,Blue", "--seed", "6B", "--level", "easy"
    out = run(*flags, lines=[*game, "y", *game, "n"]).out
    assert out.count("Rematch (y)") == 2
    assert out.count("Red: 130 points\nBlue: 0 points\nRules: Easy") == 2
    assert out.count("Seed: 6B") == 1


def test_only_the_classic_mode_has_teams(run):
    result = run("--teams", "a,b", "--mode", "daily")
    assert result.status == 2
    assert result.err == "hangman-tui: --teams does not go with --mode daily\n"


@pytest.mark.parametrize("damage", [{"player": 0}, {"player": 3}, {"rounds": 0}, {"teams": ""}])
def test_a_round_that_names_no_team_is_damaged(damage):
    played = dealt(
        Plan(language="en", category=category_id("animals"), players=teams(["Red", "Blue"]))
    ).round
    assert is_valid(played)
    assert is_valid(played._replace(**damage)) is False
