import re
from datetime import date, timedelta
from itertools import pairwise

import pytest

from hangman_tui.game import dealer, order
from hangman_tui.game.order import daily_place
from hangman_tui.game.plan import Plan
from hangman_tui.library.languages import get_language
from hangman_tui.stats import statistics
from tests.support import dealt, first_step, guess, plan_for, session, win

ANIMALS = "cat\ndog\nowl\nyak\nemu\n"


def answers(out):
    return re.findall("Answer: (.*)", out)


def figures_on(day):
    opened = session(now=f"{day}T12:00")
    return statistics(opened)


def test_no_repeats_across_restarts(run, words):
    seen = [answers(run("--words", words(ANIMALS), lines=["/giveup"]).out)[0] for _ in range(15)]
    assert [sorted(seen[n : n + 5]) for n in (0, 5, 10)] == [sorted(ANIMALS.split())] * 3


@pytest.mark.parametrize(
    ("language", "day", "secret"),
    [
        ("en", date(2026, 12, 25), "pizza"),
        ("tr", date(1999, 1, 1), "triatlon"),
        ("sr", date(2026, 3, 1), "apotekar"),
        ("sr-Cyrl", date(2026, 3, 1), "апотекар"),
        ("de", date(2026, 12, 25), "Lesotho"),
        ("el", date(2026, 3, 1), "Μπουρκίνα Φάσο"),
        ("ro", date(2024, 2, 29), "urangutan"),
    ],
)
def test_daily_puzzles_never_change(language, day, secret):
    assert dealt(Plan("daily", language, day=day)).round.secret == secret


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_daily_puzzle_repeats_within_a_year(language):
    places = [
        daily_place(get_language(language), date(2026, 1, 1) + timedelta(n)) for n in range(900)
    ]
    assert all(len(set(places[n : n + 366])) == 366 for n in range(900 - 366))


def test_one_attempt_a_day_which_counts_for_the_day_it_began():
    plan = Plan("daily", "en")
    win(dealt(plan, now="2026-02-28T09:00"))
    begun = guess(dealt(plan, now="2026-03-01T23:50"), "e")
    assert dealt(plan, now="2026-03-01T23:55").state == begun
    win(dealt(Plan(resume=True), now="2026-03-02T00:05"))
    assert dealt(plan._replace(day=date(2026, 3, 1))).state.won
    win(dealt(plan._replace(day=date(2026, 2, 27)), now="2026-03-02T00:10"))
    stats = figures_on("2026-03-02")
    assert stats.played == 3
    assert stats.daily_streak == 2
    assert figures_on("2026-03-03").daily_streak == 0


def test_the_daily_result_is_printed_without_spoilers(run):
    out = run("--lang", "en", "--date", "2026-12-25", lines=["q", "?", "!", "pizza", "n"]).out
    assert "Hangman 2026-12-25 English 5/6\n❌💡🔎🎯\n150 points\n" in out


@pytest.mark.parametrize(
    "flags",
    [
        ["--date", "2999-01-01"],
        ["--date", "yesterday"],
        ["--mode", "daily", "--lang", "und"],
        ["--mode", "daily", "--category", "food"],
        ["--mode", "duel", "--seed", "a"],
        ["--mode", "classic", "--date", "2026-01-01"],
    ],
)
def test_flags_that_make_no_sense(run, flags):
    assert run(*flags).status == 2


def test_nothing_to_practise(run):
    result = run("--mode", "practice")
    assert result.status == 0
    assert "Nothing to practise" in result.out


def test_a_class_round_is_pinned_whatever_the_history_and_the_settings(run, words, home):
    run("--words", words(ANIMALS), lines=["/giveup", "y", "/giveup"])
    (home / "settings.toml").write_text('level = "easy"\neasy_accents = true')
    for content in (ANIMALS, "".join(sorted(ANIMALS.splitlines(True)))):
        lines = ["/giveup", "y", "emu", "y", "/giveup"]
        out = run("--words", words(content), "--seed", "7C", "--rounds", 3, lines=lines).out
        assert (
            "Rounds played: 3 of 3\n"
            "1  dog  lost    0\n"
            "2  emu  won   220\n"
            "3  yak  lost    0\n"
            "1 won, 2 lost, 220 points\n"
            "Rules: Normal, 6 lives, 2 hints\n"
            "Seed: 7C\n"
        ) in out


def test_a_class_round_goes_on_after_a_visit_to_the_menu(run, words):
    lines = ["z", "/menu", "c", "/giveup", "y", "/giveup"]
    out = run("--words", words(ANIMALS), "--seed", "7C", "--rounds", 2, lines=lines).out
    assert answers(out) == ["dog", "emu"]
    assert out.count("Rounds played") == 1
    assert "Rounds played: 2 of 2" in out


def test_a_class_round_goes_on_after_quitting_with_its_rules(run, words):
    flags = ["--words", words(ANIMALS), "--seed", "7C", "--rounds", 3, "--level", "easy"]
    run(*flags, lines=["dog", "y", "z"])
    out = run("--resume", lines=["emu", "y", "yak"]).out
    assert "1  dog  won  130\n2  emu  won  120\n3  yak  won  130\n" in out


def test_a_seeded_game_goes_on_without_a_repeat_when_its_order_has_changed(run, words):
    flags = ["--words", words(ANIMALS), "--seed", "7C", "--rounds", 8]
    before = answers(run(*flags, lines=["/giveup", "y"] * 2 + ["/giveup"]).out)
    gained = ["ant", "bee", "elk"]
    words("\n".join([*ANIMALS.split(), *gained]))
    after = answers(run("--resume", lines=["y", "/giveup"] * 5).out)
    assert sorted(before + after[1:]) == sorted([*ANIMALS.split(), *gained])


def test_rounds_ends_a_duel_too(run):
    lines = ["cat", "cat", "y", "zebra", "/giveup", "y", "never read"]
    out = run("--mode", "duel", "--lang", "en", "--rounds", 2, lines=lines).out
    assert "Player 2: 1 won, 0 lost, 160 points\nRules: Normal, 2 hints" in out


def test_the_last_of_the_rounds_can_be_reviewed(run, words):
    out = run("--words", words(ANIMALS), "--rounds", 1, lines=["z", "/giveup", "r", "y"]).out
    assert out.index("The coach's choice") < out.index("Rounds played: 1 of 1")


def test_a_list_is_sorted_once_for_each_time_through_it(run, words, monkeypatch):
    sorts, shuffled = [], order.shuffled
    monkeypatch.setattr(order, "shuffled", lambda *a: sorts.append(a) or shuffled(*a))
    out = run("--words", words(ANIMALS), "--seed", "7C", lines=["/giveup", "y"] * 7).out
    assert answers(out) == ["dog", "emu", "yak", "cat", "owl", "dog", "cat"]
    assert len(sorts) == 2


def test_no_repeats_within_one_series_over_several_times_through_a_list():
    series = first_step(plan_for(*ANIMALS.split())).series
    secrets = [series.deal().round.secret for _ in range(24)][4:]
    assert all(sorted(secrets[n : n + 5]) == sorted(ANIMALS.split()) for n in range(0, 20, 5))
    assert all(one != other for one, other in pairwise(secrets))


def test_the_evil_mode_draws_from_a_bounded_part_of_its_list(monkeypatch):
    monkeypatch.setattr(dealer, "MOST_EVIL_WORDS", 2)
    match = dealt(plan_for("bat", "cat", "hat", "mat", mode="evil"))
    guess(match, "bcm")
    assert match.listed_words() == ["bat", "hat"]
    assert match.round.secret == "hat"
