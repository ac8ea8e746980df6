"""What counts as recalled and as known, which words join study, and a round's day."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import teams
from hangman_tui.stats import statistics
from hangman_tui.study.study import Study
from hangman_tui.text import study
from tests.support import (
    begin,
    category_id,
    dealt,
    first_step,
    guess,
    lose,
    met,
    one_word,
    plan_for,
    session,
    sit,
    unix_only,
    win,
)

GERMAN = Plan("study", "de", category_id("first-words"))
PAUSED = "New words are paused until your reviews are fewer, and mostly recalled."
STORED = Path(__file__).parents[1] / "storage"


def on(day, hour=12):
    return f"{date(2026, 3, 1) + timedelta(day)}T{hour:02}:00"


def play(secret, day, keys="", hour=12):
    """A round of an own list. The keys come first, and the whole answer if it is still open."""
    match = dealt(plan_for(secret, language="de", clue="a clue", name="Mine"), now=on(day, hour))
    for key in keys:
        match.play(Move(Kind.HINT) if key == "?" else Move(Kind.LETTER, key))
    if not match.state.over:
        win(match)


def word_on(day):
    (word,) = Study(session(now=on(day))).schedule.met()
    return word


def dues(day):
    return {x.last_round.secret: x.due for x in Study(session(now=on(day))).schedule.met()}


@pytest.mark.parametrize(
    ("secret", "keys", "state"),
    [
        ("Stadt", "", "known"),
        ("Stadt", "stad", "known"),
        ("Hund", "dhnu", "known"),
        ("eins", "eins", "known"),
        ("eins", "enis", "learning"),
        ("Stadt", "x", "learning"),
        ("Stadt", "?", "learning"),
        ("Stadt", "enirhstad", "learning"),
    ],
)
def test_known_takes_a_clean_recall(secret, keys, state):
    play(secret, 0)
    play(secret, 3, keys)
    assert word_on(3).state == state


def test_known_takes_days_since_the_word_was_last_shown():
    for day in range(5):
        play("Stadt", day)
    assert word_on(4).state == "learning"
    play("Stadt", 6)
    assert word_on(6).state == "known"


@pytest.mark.parametrize("keys", ["?", "xyz"])
def test_a_win_that_was_not_recalled_starts_the_word_again(keys):
    for day in (0, 3, 15):
        play("Stadt", day)
    play("Stadt", 60, keys)
    assert word_on(60).state == "learning"
    assert word_on(60).due == on(60)[:10]


def test_a_slip_keeps_a_word_known_and_brings_it_back_sooner():
    for secret, keys in (("Stadt", "xy"), ("Hund", "")):
        for day in (0, 3):
            play(secret, day)
        play(secret, 15, keys)
    assert Study(session(now=on(15))).schedule.counts(date(2026, 3, 16)).known == 2
    assert dues(15)["Stadt"] < dues(15)["Hund"]


def test_a_guessed_word_gets_its_second_try_and_is_not_called_recalled():
    def with_three_misses(match):
        guess(match, "xyz")
        win(match)

    _cards, rounds, end = sit(*begin(GERMAN, new_words=1), end=with_three_misses)
    assert rounds == [("hallo", "1 of 1"), ("hallo", "Once more: 1 of 1")]
    assert study.summary_heading(end.report) == "Recalled at the first try: 0 of 1"
    assert study.summary_rows(end.report) == [("hallo", "hello", "new, guessed")]


def test_guessing_by_frequency_makes_no_word_known():
    def by_frequency(match):
        for letter in "enisratdhulcgmobwfkzpvüäößjyxq":
            if not match.state.over:
                guess(match, letter)

    for day in range(8):
        sit(*begin(GERMAN, now=on(day)), end=by_frequency)
    words = {x.last_round.secret: x for x in Study(session(now=on(8))).schedule.met()}
    assert words["eins"].last_round.misses == 0
    assert {word.state for word in words.values()} == {"learning"}


def test_new_words_pause_while_reviews_mostly_fail():
    cards = [sit(*begin(GERMAN, now=on(day)), end=lose)[0] for day in range(2)]
    assert [len(each) for each in cards] == [5, 5]
    flow, step = begin(GERMAN, now=on(2))
    cards, _rounds, end = sit(flow, step, end=lose)
    assert cards == []
    assert PAUSED in study.summary_lines(end.report)
    assert end.report.new_tomorrow == 0
    assert len(flow.study_more(end.series).cards) == 5


def test_new_words_go_on_once_the_reviews_are_recalled():
    for day in range(2):
        sit(*begin(GERMAN, now=on(day)), end=lose)
    sit(*begin(GERMAN, now=on(2)))
    assert len(first_step(GERMAN, now=on(3)).cards) == 5


def test_words_that_were_met_together_drift_apart():
    sit(*begin(GERMAN, new_words=15))
    assert set(dues(0).values()) == {"2026-03-03", "2026-03-04"}
    sit(*begin(GERMAN, now=on(3), new_words=0))
    assert len(set(dues(3).values())) >= 4


def test_play_is_not_homework():
    lose(dealt(Plan("daily", "en")))
    lose(dealt(Plan(language="en", category=category_id("animals"))))
    lose(dealt(plan_for("cat", name="Pets", players=teams(["Red", "Blue"]))))
    assert first_step(Plan()).words_due == 0


def test_a_word_that_was_only_played_is_still_new_and_not_known_by_its_first_test():
    win(dealt(one_word("de", "first-words", "hallo")))
    assert sit(*begin(GERMAN, now=on(9), new_words=1))[0] == ["hallo"]
    assert word_on(9).state == "learning"


def test_a_key_on_the_score_adds_the_word_and_an_export_keeps_that(run, tmp_path):
    run("--mode", "daily", "--lang", "en", lines=["/giveup"])
    run("stats", "export", tmp_path / "before.json")
    out = run("--mode", "daily", "--lang", "en", lines=["s", "m"]).out
    assert out.count("study it (s)") == 1
    assert "Study: 1 due" in out
    run("stats", "export", tmp_path / "after.json")
    run("stats", "reset", "--yes")
    run("stats", "import", tmp_path / "before.json")
    assert met(run) == []
    run("stats", "import", tmp_path / "after.json")
    assert len(met(run)) == 1


@pytest.mark.parametrize("flags", [("--mode", "evil"), ("--category", "novel")])
def test_what_cannot_be_studied_is_not_offered(run, flags):
    out = run("--lang", "en", *flags, lines=["/giveup"]).out
    assert "You lost" in out
    assert "study it" not in out


def test_the_dates_are_those_that_players_have_been_given():
    """The schedule is derived from the rounds, so a release of fsrs could move everyone's dates."""
    good, hard, again = "", "x", "xqyjvw"
    reviews = [(0, good), (2, good), (2, hard), (14, good), (60, again), (60, hard), (60, good)]
    reviews += [(63, hard), (70, good), (100, good), (100, hard), (200, good)]
    dates = []
    for hour, (day, keys) in enumerate(reviews, 6):
        play("Stadt", day, keys, hour)
        dates.append(dues(day + 1)["Stadt"].removeprefix("2026-"))
    assert (
        " ".join(dates) == "03-04 03-14 03-14 04-17 04-30 05-03 05-03 05-06 05-19 07-01 07-01 11-05"
    )


def test_the_played_words_of_an_earlier_export_stay(run):
    run("stats", "import", STORED / "export-format-1.json")
    assert "kuş" in [word["text"] for word in met(run)]


@unix_only
@pytest.mark.parametrize("landed", ["2026-03-03T02:00", "2026-03-03T20:00", "2026-03-04T09:00"])
def test_a_round_keeps_its_day_in_another_time_zone(set_time_zone, landed):
    set_time_zone("PST8")
    for moment in ("01T08:00", "02T20:00", "03T08:00"):
        sit(*begin(GERMAN, now=f"2026-03-{moment}+01:00", new_words=1))
    opened = session(now=landed)
    stats = statistics(opened)
    assert stats.study_days == ["2026-03-01", "2026-03-02", "2026-03-03"]
    assert stats.study_streak == 3


def test_a_sitting_with_the_clock_a_year_ahead_hides_no_word():
    first = sit(*begin(GERMAN))[0]
    before = dues(0)
    ahead = sit(*begin(GERMAN, now=on(366)))[0]
    assert dues(1) == before | dict.fromkeys(ahead, on(1)[:10])
    _cards, rounds, _end = sit(*begin(GERMAN, now=on(4), new_words=0))
    assert {secret for secret, _count in rounds} == {*first, *ahead}
    assert all(on(4)[:10] < due < on(30) for due in dues(4).values())


def test_a_list_studied_under_a_wrong_clock_does_not_stay_the_last_one():
    sit(*begin(GERMAN, now=on(366), new_words=1))
    sit(*begin(Plan("study", "fr", category_id("first-words")), new_words=1))
    assert first_step(Plan("practice"), now=on(1)).cards[0].language == "fr"


def test_a_clock_that_was_years_behind_costs_nothing():
    for day in (0, 3):
        play("Stadt", day)
    before = word_on(3)
    assert word_on(-9000).state == "learning"
    assert word_on(3) == before


def test_practice_goes_on_with_the_unit_of_a_file(run, words, set_clock):
    path = words("word,unit\nant,A\ncat,B\ndog,B\nowl,B\nbee,C", "pets.csv")
    set_clock(on(0))
    run("--mode", "study", "--words", path, "--category", "B", "--new-words", 1, lines=["cat"])
    set_clock(on(1))
    assert "New words:\n  dog\n" in run("--mode", "practice", "--new-words", 1, lines=["dog"]).out
    set_clock(on(2))
    assert "New words:\n  owl\n\n" in run("--mode", "practice").out
    shutil.move(path, f"{path}.gone")
    set_clock(on(9))
    assert "1 of 2" in run("--mode", "practice").out


def test_a_series_left_between_two_words_outlasts_any_number_of_rounds():
    match = dealt(plan_for("cat", "dog", players=teams(["Red", "Blue"])))
    win(match)
    other = dealt(plan_for("owl"), now=on(1))
    win(other)
    session(now=on(1)).store.merge(other.round._replace(id=str(n)) for n in range(1100))
    assert first_step(Plan(), now=on(2)).unfinished == match.round
