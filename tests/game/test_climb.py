"""The climb: one set of lives from word to word."""

import re
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from hangman_tui.engine.state import Kind, Move
from hangman_tui.flow.steps import THE_CLIMB, AskAboutUnfinished, Choice, Onward, WithUnfinished
from hangman_tui.game.chosen_words import ChosenWords
from hangman_tui.game.climb import MOST_WORDS
from hangman_tui.game.difficulty import RiskyOrder
from hangman_tui.game.match import Figure
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import teams
from hangman_tui.game.validation import is_valid
from hangman_tui.library.bundled_lists import BOOKS
from hangman_tui.library.concepts import words_of
from hangman_tui.library.ids import ALL_LISTS
from hangman_tui.text import climb, sharing
from tests.support import begin, dealt, first_step, guess, lose, plan_for, session, shelf, win

CLIMB = Plan("climb", "en", ALL_LISTS)
LANGUAGES = [each.code for each in shelf().languages(for_daily=True)]
SAFER, HARDER = 0, 1


def miss(match, times):
    used = match.alphabet.keys_of(match.round.secret) + match.state.misses
    guess(match, [key for key in match.state.keys if key not in used][:times])


def win_and_pick(flow, step, pick=SAFER, misses=0):
    miss(step.match, misses)
    win(step.match)
    return flow.go_on(step.series, pick)


def climb_and_fall(words, plan=CLIMB, **options):
    flow, step = begin(plan, **options)
    for _word in range(words):
        step = win_and_pick(flow, step)
    lose(step.match)
    return step.series.climb


@pytest.mark.parametrize(
    ("misses", "lives", "hints"), [(0, 10, 3), (2, 10, 2), (4, 10, 2), (7, 7, 2), (9, 5, 2)]
)
def test_an_easy_word_gives_four_lives_back_and_a_perfect_one_a_hint(misses, lives, hints):
    flow, step = begin(CLIMB)
    following = win_and_pick(flow, step, misses=misses).match.state
    assert step.match.figure.left == following.lives_left == lives
    assert following.lives == 10
    assert following.hints_left == hints
    assert following.wrong == 0


@pytest.mark.parametrize(("misses", "lives"), [(0, 9), (1, 7)])
def test_a_harder_word_gives_three_lives_back_and_a_perfect_one_four(misses, lives):
    flow, step = begin(CLIMB)
    harder = win_and_pick(flow, step, HARDER, misses=9)
    assert win_and_pick(flow, harder, misses=misses).match.state.lives_left == lives


def test_a_hint_that_is_spent_stays_spent_and_earns_none():
    flow, step = begin(CLIMB)
    step.match.play(Move(Kind.HINT))
    assert win_and_pick(flow, step).match.state.hints_left == 1


def test_it_ends_when_the_lives_that_were_left_are_gone():
    flow, step = begin(CLIMB)
    step = win_and_pick(flow, step, misses=9)
    miss(step.match, 5)
    assert step.match.round.misses == 5
    assert flow.play(*step).onward is Onward.SUMMARY
    assert flow.go_on(step.series).series.climb.height == 10
    assert flow.menu().unfinished is None


@pytest.mark.parametrize(("asks", "height"), [(False, 40), (True, 25)])
def test_the_harder_word_pays_more_and_its_clue_costs_half(asks, height):
    flow, step = begin(CLIMB)
    assert step.match.state.clue
    step = win_and_pick(flow, step, HARDER)
    assert step.match.state.clue is None
    if asks:
        step.match.play(Move(Kind.CLUE))
    win(step.match)
    assert step.series.climb.height == height
    assert step.series.climb.hints_left == (3 if asks else 4)


def test_an_offer_tells_its_category_length_and_risk_and_is_what_is_dealt():
    flow, step = begin(Plan("climb", "de", ALL_LISTS))
    win(step.match)
    offer = step.series.offers()[HARDER]
    what, stakes, lives = climb.offer(offer)
    assert re.fullmatch(r"[A-Z][a-z ]+, \d+ letters", what)
    assert not what.startswith(("First words", "Pictures"))
    assert stakes == "risk 3/5, +30 m"
    assert lives == "+3 lives"
    assert flow.go_on(step.series, HARDER).match.round.secret == offer.secret


@pytest.mark.parametrize("level", ["kids", "normal", "hard"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_can_be_climbed_to_the_top(language, level):
    flow, step = begin(Plan("climb", language, ALL_LISTS, rounds=13), level=level)
    series = step.series
    assert step.match.state.clue
    while not series.complete:
        step = win_and_pick(flow, step, len(series.results) % 2)
    assert series.climb.is_at_the_top
    assert len({played.secret for played in series.results}) == 13
    assert all(map(is_valid, series.results))
    assert not {played.pile.name for played in series.results} & set(BOOKS)
    assert (level == "kids") == all(played.clue_time == "start" for played in series.results)


def test_not_even_a_perfect_player_climbs_for_ever():
    flow, step = begin(CLIMB)
    while not step.series.complete:
        step = win_and_pick(flow, step)
    risks = [played.risk for played in step.series.results]
    assert len(risks) == MOST_WORDS
    assert risks == sorted(risks)
    assert flow.menu().unfinished is None


@pytest.mark.parametrize("language", ["en", "tr", "el"])
def test_words_get_harder_with_their_risk_and_begin_as_common_ones(language):
    order = RiskyOrder(ChosenWords(Plan("climb", language), session()).to_deal)
    random = Random(1)
    drawn = [[order.draw(risk, set(), random).entry for _ in range(20)] for risk in range(1, 6)]
    difficulties = [mean(map(order.difficulty, entries)) for entries in drawn]
    assert difficulties == sorted(set(difficulties))
    common = {word.text for word in words_of(language).values()}
    assert {entry.text for entry in drawn[0] + drawn[1]} <= common


def test_a_word_that_letter_guessing_loses_is_the_riskiest():
    plan = plan_for("jazz", "senate", "notes", "trainer", "stone")
    assert RiskyOrder(plan.deck).draw(5, set(), Random(1)).entry.text == "jazz"


def test_leaving_between_two_words_changes_nothing():
    flow, step = begin(CLIMB, level="easy")
    step = win_and_pick(flow, step, misses=8)
    miss(step.match, 1)
    win(step.match)
    before = step.series
    flow, resumed = begin(Plan(resume=True), seed=2)
    assert resumed.onward is Onward.PICK_A_WORD
    assert resumed.series.climb == before.climb
    ids_and_times = {"id": "", "started": ""}
    assert [x._replace(**ids_and_times) for x in resumed.series.offers()] == [
        x._replace(**ids_and_times) for x in before.offers()
    ]


def test_leaving_within_a_word_keeps_the_lives_and_the_height():
    flow, step = begin(CLIMB._replace(lives=8))
    step = win_and_pick(flow, step, HARDER, misses=6)
    miss(step.match, 1)
    flow, resumed = begin(Plan(resume=True), seed=2)
    assert resumed.match.state == step.match.state
    assert resumed.match.figure == Figure(8, 5, lasts=True)
    assert resumed.series.climb.height == 10
    assert win_and_pick(flow, resumed).match.state.lives == 8


def test_two_windows_cannot_fork_a_climb():
    flow, step = begin(CLIMB)
    win(step.match)
    other_flow, other = begin(Plan(resume=True))
    picked = flow.go_on(step.series, HARDER).match.round
    assert other_flow.go_on(other.series, SAFER).match.round.secret == picked.secret


def test_a_new_climb_asks_about_one_that_was_left_but_another_game_does_not():
    flow, step = begin(CLIMB)
    win(step.match)
    assert not isinstance(flow.ask_or_start(CLIMB._replace(mode="classic")), AskAboutUnfinished)
    asked = flow.choose(Choice.CLIMB)
    fresh = flow.with_unfinished(asked, WithUnfinished.REPLACE)
    assert fresh.series.climb == ([], 10)
    assert flow.menu().unfinished.series == fresh.series.id


def test_there_is_a_best_for_each_language_and_level(run):
    assert run("stats", "--json").json["climbs"] == {}
    climb_and_fall(2)
    climb_and_fall(1)
    climb_and_fall(3, level="easy")
    climb_and_fall(0, Plan("climb", "tr", ALL_LISTS))
    assert first_step(CLIMB).series.climb.best == 20
    assert first_step(CLIMB, level="hard").series.climb.best == 0
    assert first_step(CLIMB._replace(lives=99)).series.climb.best == 0
    assert run("stats", "--json").json["climbs"] == {"en": 30, "tr": 0}
    assert "English  Easy    30 m\n  English  Normal  20 m" in run("stats").out


def test_passing_the_best_is_celebrated_once():
    climb_and_fall(1)
    flow, step = begin(CLIMB)
    cheers = []
    for _word in range(3):
        step = win_and_pick(flow, step)
        cheers.append(climb.celebration(step.series.climb))
    assert cheers == ["", "You have passed your best of 10 m!", ""]
    assert climb.standing_line(step.series.climb) == "New best: 30 m"


def test_the_result_to_copy_has_a_mark_for_each_word():
    climbed = climb_and_fall(5)
    title, rules = "Hangman: I climbed 60 m", "English, Normal"
    assert sharing.climb(climbed, emoji=True) == [title, "⭐⭐⭐⭐⭐", "❌", rules]
    assert sharing.climb(climbed, emoji=False) == [title, "★★★★★", "×", rules]


def test_the_grid_offers_it_to_someone_alone_and_starts_on_it_next_time():
    flow, grid = begin(Plan(language="en"))
    assert grid.first != THE_CLIMB
    step = win_and_pick(flow, flow.with_category(grid, THE_CLIMB))
    lose(step.match)
    again = first_step(Plan(language="en"))
    assert again.first == THE_CLIMB
    assert again.climb.size == 10
    for others in ({"seed": "a"}, {"players": teams("AB")}, {"mode": "study"}):
        assert first_step(Plan(language="en", **others)).climb is None


def test_an_own_list_is_climbed_to_its_top_in_plain_mode(run, words):
    path = words("cat,it purrs\ndog,it barks\nowl,it hoots", "pets.csv")
    left = {"cat", "dog", "owl"}
    run("--mode", "climb", "--words", path)
    for pick in ([], ["2"], ["y"]):
        run("--resume", lines=pick)
        secret = next(session().store.latest()).secret
        left.remove(secret)
        out = run("--resume", lines=[secret]).out
    assert "You have reached the top!" in out
    assert "Hangman: I climbed 50 m" in out
    assert "no round to continue" in run("--resume").out


def test_a_climb_whose_list_has_gone_ends_with_its_word(run, words):
    run("words", "import", words("cat\ndog\nowl", "pets.txt"), "--lang", "en")
    run("--mode", "climb", "--lang", "en", "--category", "pets", lines=["z"])
    run("words", "remove", "pets")
    secret = next(session().store.latest()).secret
    assert "You climbed 10 m" in run("--resume", lines=[secret, "y"]).out


def test_the_menu_asks_for_a_list_only_if_the_player_has_one(run, words):
    assert "Height: 0 m" in run(lines=["m", "5", "1"]).out
    run("words", "import", words("cat\ndog", "pets.txt"), "--lang", "en")
    assert "The climb, English, Category" in run(lines=["m", "5"]).out
    assert "Height: 0 m" in run("--mode", "climb").out


def test_its_own_grid_tells_its_own_lives(run, words):
    run("words", "import", words("cat\ndog", "pets.txt"), "--lang", "en")
    assert "Normal: 10 lives, 2 hints" in run(lines=["m", "5", "1", "l"]).out


@pytest.mark.parametrize("flag", [["--seed", "a"], ["--teams", "A,B"], ["--reverse"]])
def test_flags_that_do_not_go_with_it_are_refused(run, flag):
    assert f"{flag[0]} does not go with --mode climb" in run("--mode", "climb", *flag).err


@pytest.mark.parametrize(
    "change", [{"risk": 0}, {"risk": 6}, {"lives_spent": 10}, {"series": ""}, {"mode": "classic"}]
)
def test_a_stored_round_that_no_climb_could_have_is_passed_over(change):
    assert not is_valid(dealt(CLIMB).round._replace(**change))


def test_an_export_keeps_a_climb_that_was_left(run):
    run("stats", "import", Path(__file__).parents[1] / "storage" / "export-format-6.json")
    assert "Height: 10 m, Best: 10 m" in run("--resume").out


def test_a_list_that_is_added_meanwhile_does_not_interrupt_it(run, words):
    flow, _menu = begin(Plan())
    step = flow.ask_or_start(Plan("climb", "en"))
    run("words", "import", words("cat\ndog", "pets.txt"), "--lang", "en")
    assert win_and_pick(flow, step).series is step.series


def test_easy_accents_hold_from_the_very_next_word():
    flow, step = begin(Plan("climb", "tr", ALL_LISTS))
    win(step.match)
    flow.ease_accents(flow.play(*step))
    assert flow.go_on(step.series).match.round.easy_accents
