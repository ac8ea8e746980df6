import pytest

from hangman_tui.game.coach import review_round
from hangman_tui.game.plan import Plan
from tests.support import category_id, dealt, deck_of, guess, lose

LIST = "bat\ncat\nhat\ndog\n"


def test_the_review(run, words):
    lines = ["z", "a", "b", "?", "t", "r"]
    out = run("--words", words(LIST), "--seed", "g", lines=lines).out
    assert (
        "Z was your costliest guess, with a chance of 0%. A was the better try, at 75%.\n\n"
        "Guess  Possible  Chance         The coach's choice\n"
        "Z             4    0%    risky  A  75%\n"
        "A             4   75%    skill  A  75%\n"
        "B             3   33%    risky  T 100%\n"
        "C             2          hint   T 100%\n"
        "T             1  100%    skill  T 100%\n"
        "Skill: 2 of 4 guesses were about as likely as the coach's choice.\n"
        "Luck: you got 2 right, where chance would give 2.1.\n"
        "This assumes 4 equally likely words (English, list).\n"
        "Possible before Z: bat, cat, dog, hat\n"
        "Possible before B: bat, cat, hat\n"
        "Possible before C: cat, hat\n"
        "Possible before T: cat\n"
        "The coach plays to win the round, not the move."
    ) in out


@pytest.mark.parametrize("code", ["tr", "sr", "sr-Cyrl", "ro"])
def test_the_review_has_the_languages_decimal_comma(run, words, code):
    lines = ["z", "a", "b", "?", "t", "r"]
    out = run("--ui-lang", code, "--words", words(LIST), "--seed", "g", lines=lines).out
    assert " 2,1.\n" in out


def test_a_duel_is_reviewed_aloud_against_the_languages_words(run):
    lines = ["zzyzx", "zzyzy", "zzyzx", "r"]
    out = run("--screen-reader", "--mode", "duel", "--lang", "en", lines=lines).out
    assert "ZZYZY: risky. Possible words: " in out
    assert "(English). The answer was added to them." in out


def test_solve(run, words):
    found = run("solve", "_A_", "--missed", "b, z", "--words", words(LIST), "--json").json
    assert found["letter"] == "t"
    assert found["candidates"] == 2
    assert found["words"] == ["cat", "hat"]
    assert "  T 100%\n  C  33%\n" in run("solve", "_a_", "--words", words(LIST)).out.replace(
        "  B  33%\n", ""
    )
    assert "Suç ve Ceza" in run("solve", "__ç __ ____", "--lang", "tr").out
    assert "letter patterns" in run("solve", "zq__").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["_a__", "--missed", "A"], "both in the pattern and missed"),
        (["_a__", "--missed", "e1"], "takes letters"),
        (["cat"], "no hidden letter"),
        ([""], "no hidden letter"),
        (["_a"], "at least 3"),
        (["_a*_"], "write _"),
        (["?a_?"], "write _"),
        (["_ж__"], "not in this alphabet"),
        (["___", "--missed", "abcdefghijklmnopqrstuvwxyz"], "every letter"),
    ],
)
def test_a_bad_pattern_gets_a_clear_line(run, arguments, cause):
    result = run("solve", *arguments)
    assert result.status == 2
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert cause in result.err


@pytest.mark.parametrize(
    ("plan", "category"),
    [
        (Plan(language="en", category=category_id("animals")), "animals"),
        (Plan(language="de", category=category_id("pictures/food")), "pictures/food"),
        (Plan(language="en", category=category_id("any")), None),
        (Plan("daily", "en"), None),
    ],
)
def test_the_coach_thinks_of_the_category_that_the_board_names(plan, category):
    match = dealt(plan)
    guess(match, "e")
    lose(match)
    entries = deck_of(plan.language, category or match.round.pile.name).entries
    assert review_round(match).words == len(entries)
    assert match.listed_words() == [entry.text for entry in entries]


@pytest.mark.parametrize(
    ("clue", "lines", "opening"),
    [
        ("", "act", "C was the move that mattered. It cut the possible words from 3 to 1."),
        (",it is an animal", "cat", "You found the word from its clue"),
        ("", ["/giveup"], "No single guess decided this round."),
    ],
)
def test_the_coach_opens_with_the_move_that_mattered(run, words, clue, lines, opening):
    path = words("".join(f"{word}{clue}\n" for word in LIST.split()), "list.csv")
    out = run("--words", path, "--seed", "g", lines=[*lines, "r"]).out
    assert f"\n\n{opening}" in out
    assert ("skill" in out) == (lines == "act")


@pytest.mark.parametrize("flags", [["--teams", "A,B"], ["--mode", "study"], ["--rounds", "2"]])
def test_the_coach_is_for_a_game_alone_and_quit_is_not_offered_beside_a_next_word(
    run, words, flags
):
    out = run("--words", words(LIST), *flags, lines=["/giveup"]).out
    assert "Next word (y), main menu (m)" in out
    assert ("coach (r)" in out) == ("--rounds" in flags)
