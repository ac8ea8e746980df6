"""A word's progress while its list is replaced, edited, renamed, deleted or missing."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hangman_tui.game.plan import Plan
from hangman_tui.notices import Topic
from hangman_tui.storage import database
from hangman_tui.storage.decisions import Fate
from hangman_tui.study.study import Study, close_session
from tests.support import (
    begin,
    category_id,
    close_sessions,
    dealt,
    lose,
    met,
    plan_for,
    session,
    shelf,
    sit,
)

RETIRED = Path(__file__).parents[1] / "storage" / "retired-version-4"
HOME = "kuća - house\nčaša - glass"
PETS = "cat - purrs\ndog - barks\nowl - hoots"
LATER = "2026-05-01T12:00"
MY_WORDS = ["w", "m"]


@pytest.fixture(autouse=True)
def in_march(set_clock):
    set_clock("2026-03-05T12:00")


@pytest.fixture
def keep(run, words):
    """Imports a list, or replaces it, and gives what that printed."""

    def keep(text, *flags, name="mine"):
        result = run("words", "import", words(text, f"{name}.txt"), "--replace", *flags)
        assert result.status == 0, result.err
        return result.out

    return keep


def learn(language, category="mine", new_words=5, **choices):
    plan = Plan("study", language, category_id(category), **choices)
    sit(*begin(plan, now="2026-03-01T12:00", new_words=new_words))
    sit(*begin(plan, now="2026-03-04T12:00", new_words=0))


def known(run):
    return sorted(f"{x['language']} {x['text']}" for x in met(run) if x["state"] == "known")


def due_later():
    _cards, rounds, _end = sit(*begin(Plan("practice"), now=LATER, new_words=0))
    return sorted(secret for secret, _count in rounds)


def test_a_replaced_list_keeps_its_language_and_its_progress(run, keep):
    keep(HOME, "--lang", "hr")
    learn("hr")
    assert "Kept the list's language, hr" in keep(HOME)
    assert shelf().own.find("mine").language == "hr"
    assert due_later() == ["kuća", "čaša"]


def test_three_more_words_do_not_make_english_german(keep):
    keep("hand\narm")
    keep("hand\narm\nMutter\nSchwester\nBär")
    assert shelf().own.find("mine").language == "en"


def test_words_in_another_script_need_a_language(run, words, keep):
    keep(PETS)
    result = run("words", "import", words("кошка", "mine.txt"), "--replace")
    assert result.status == 1
    assert shelf().own.find("mine").size == 3
    assert "another script" in result.err


def test_progress_follows_a_language_that_is_set(run, keep):
    keep(f"{HOME}\nvoda - water", "--lang", "sr")
    learn("sr")
    learn("sr", reverse=True)
    Study(session()).schedule.decisions.decide(Fate.DROPPED, [("sr", "voda", "")])
    out = keep(f"{HOME}\nvoda - water", "--lang", "hr")
    assert "study" not in out
    assert known(run) == ["en glass", "en house", "en water", "hr kuća", "hr čaša"]
    assert {word["reverse_of"] for word in met(run)} == {"", "hr"}
    assert "mine (3 of 3 found)" in run("--lang", "hr").out


def test_progress_follows_a_spelling_that_the_new_language_repairs(run, keep):
    keep("şarpe - snake", "--lang", "tr")
    learn("tr")
    keep("şarpe - snake", "--lang", "ro")
    assert known(run) == ["ro șarpe"]
    keep("şarpe - snake", "--lang", "tr")
    assert known(run) == ["tr şarpe"]


def test_progress_from_the_file_follows_the_imported_list(run, words, keep):
    run("--words", words(HOME, "mine.txt"), "--lang", "sr", lines=["/giveup"])
    keep(HOME, "--lang", "sr")
    keep(HOME, "--lang", "hr")
    assert [word["language"] for word in met(run)] == ["hr"]


def test_a_file_keeps_the_language_that_its_words_were_played_in(run, words):
    run("--words", words(HOME), "--lang", "hr", lines=["/giveup"])
    assert "Hrvatski, list" in run("--words", words(HOME)).out
    assert "English, list" in run("--words", words(PETS)).out


def test_progress_follows_a_language_that_is_set_for_a_file(run, words):
    run("--words", words(HOME), "--lang", "sr", lines=["/giveup"])
    run("--words", words(HOME), "--lang", "hr")
    assert [word["language"] for word in met(run)] == ["hr"]


@pytest.mark.parametrize("name", ["list", "another"])
def test_an_imported_file_keeps_the_language_that_it_was_played_in(run, words, keep, name):
    run("--words", words(HOME), "--lang", "hr", lines=["/giveup", "y", "/giveup"])
    keep(HOME, name=name)
    assert shelf().own.find(name).language == "hr"


def test_imported_statistics_find_their_list_under_another_name(run, keep, home, tmp_path):
    keep(HOME, "--lang", "hr")
    learn("hr")
    run("stats", "export", tmp_path / "all.json")
    close_sessions()
    shutil.rmtree(home)
    keep(HOME, "--lang", "bs", name="renamed")
    run("stats", "import", tmp_path / "all.json")
    assert known(run) == ["bs kuća", "bs čaša"]


def test_one_shared_word_does_not_make_two_lists_one(run, words, keep):
    run("--words", words("hotel"), "--lang", "es", lines=["/giveup"])
    keep("hotel\ndog\ncat")
    assert shelf().own.find("mine").language == "en"
    assert [word["language"] for word in met(run)] == ["es"]


def test_a_file_name_that_is_used_again_does_not_settle_the_language(run, words):
    run("--words", words("hand\ndog\ncat"), lines=["/giveup", "y"] * 3)
    assert "Deutsch, list" in run("--words", words("Hand\nBär\nLöwe")).out


def test_a_capital_letter_costs_no_progress(run, keep):
    keep("haus - house", "--lang", "de")
    learn("de")
    learn("de", reverse=True)
    assert "left study" not in keep("Haus - House")
    assert known(run) == ["de Haus", "en House"]


def test_the_switch_and_the_language_of_the_meanings_are_kept(run, keep):
    keep("mano - hand\nbrazo - arm", "--lang", "es")
    run(lines=["l", "1", "v"])
    learn("es")
    keep("mano - hand\nbrazo - arm\nmadre - Mutter\noso - Bär\nhermana - Schwester")
    learn("es")
    assert {(word["language"], word["reverse_of"]) for word in met(run)} == {("en", "es")}
    assert len(met(run)) == 5


def test_progress_follows_a_language_that_is_set_for_the_meanings(run, keep):
    keep("mano - hand\nbrazo - arm", "--lang", "es")
    learn("es", reverse=True)
    keep("mano - hand\nbrazo - arm", "--meanings", "de")
    keep("mano - hand\nbrazo - arm")
    assert known(run) == ["de arm", "de hand"]
    assert (
        dealt(Plan(language="es", category=category_id("mine"), reverse=True)).round.language
        == "de"
    )


def test_deleting_a_list_leaves_the_words_that_were_learnt_elsewhere(run, keep):
    learn("de", "first-words", new_words=2)
    keep("Bär - bear", "--lang", "de", name="other")
    keep("Mutter - mum\nBär - bear\nLöwe - lion", "--lang", "de")
    run("--lang", "de", "--category", "mine", lines=["/giveup", "y"] * 3)
    assert "Words that left study: 1." in run("words", "remove", "mine").out
    assert due_later() == ["Bär", "Mutter", "hallo"]


@pytest.mark.parametrize("name", ["", "mine", "renamed"])
def test_on_a_new_computer_the_words_need_no_list(run, keep, home, tmp_path, name):
    keep(PETS)
    learn("en")
    run("stats", "export", tmp_path / "all.json")
    close_sessions()
    shutil.rmtree(home)
    run("stats", "import", tmp_path / "all.json")
    if name:
        keep(PETS, name=name)
    assert dealt(Plan("practice"), now=LATER).state.clue in PETS
    assert due_later() == ["cat", "dog", "owl"]


def test_a_corrected_or_removed_word_leaves_at_once_and_an_export_keeps_that(run, keep, tmp_path):
    keep("cta - purrs\ndog - barks\nowl - hoots")
    learn("en")
    assert "Words that left study: 2." in keep("cat - purrs\ndog - wags")
    assert known(run) == ["en dog"]
    run("stats", "export", tmp_path / "all.json")
    run("stats", "reset", "--yes")
    run("stats", "import", tmp_path / "all.json")
    assert known(run) == ["en dog"]


def test_a_word_that_is_corrected_during_its_first_round_does_not_join(run, keep):
    keep("cta - purrs")
    run("--lang", "en", "--category", "mine", lines=["c"])
    keep("cat - purrs")
    assert "Answer: cta" in run("--resume", lines=["/giveup"]).out
    assert met(run) == []


def test_words_come_back_with_their_list_but_a_dropped_one_does_not(run, keep):
    keep(PETS)
    learn("en")
    Study(session()).schedule.decisions.decide(Fate.DROPPED, [("en", "owl", "")])
    run("words", "remove", "mine")
    assert "back in study, with their progress: 2." in keep(PETS, name="again")
    assert known(run) == ["en cat", "en dog"]


def test_a_word_comes_back_when_the_study_of_another_list_reaches_it(run, keep):
    keep("hallo - hi\nLöwe - lion", "--lang", "de")
    learn("de")
    run("words", "remove", "mine")
    out = run("--mode", "study", "--lang", "de", "--category", "first-words").out
    assert "back in study, with their progress: 1." in out
    assert known(run) == ["de hallo"]


@pytest.mark.parametrize(("all_of_them", "count"), [("n", 1), ("y", 3)])
def test_my_words_undoes_a_deletion(run, keep, all_of_them, count):
    keep(PETS)
    learn("en")
    run("words", "remove", "mine")
    assert "removed" in run(lines=[*MY_WORDS, "1", all_of_them]).out
    assert len(known(run)) == count


def test_an_older_export_does_not_undo_a_later_decision(run, keep, tmp_path, set_clock):
    keep("cat - purrs")
    learn("en")
    run(lines=[*MY_WORDS, "1", "y"])
    run("stats", "export", tmp_path / "dropped.json")
    set_clock("2026-03-06T12:00")
    run(lines=[*MY_WORDS, "1"])
    run("stats", "import", tmp_path / "dropped.json")
    assert known(run) == ["en cat"]


def test_words_that_a_release_retired_come_back_if_a_list_has_them(run, home):
    """All were known. Then Dom became Serbian, Mutter's list was deleted, and cta became cat.

    The owl was dropped, and lasagne was a daily puzzle.
    """
    shutil.copytree(RETIRED, home)
    assert known(run) == ["de Mutter", "de hallo", "en dog", "sr kuća", "sr čaša"]
    assert "lasagne" in [word["text"] for word in met(run)]
    left = {x.last_round.secret: x.state for x in Study(session(now=LATER)).schedule.left()}
    assert left == {"cta": "removed", "owl": "dropped"}


def test_a_drop_that_cannot_be_written_is_said_and_saved_later(home, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    lose(dealt(plan_for("cat", name="Pets")))
    opened, told = session(), []
    opened.notices.deliver_to(lambda notice: told.append(notice.topic))
    (word,) = Study(opened).schedule.words()
    opened.store.close()
    with closing(sqlite3.connect(home / "rounds.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        Study(opened).schedule.decisions.decide(Fate.DROPPED, [word])
    assert told == [Topic.NOT_SAVING, Topic.CHANGE_NOT_SAVED]
    close_session(opened)
    assert Study(session()).schedule.words() == set()


@pytest.mark.parametrize(
    "names",
    [
        ("Level A", "Level A+", "Level A-"),
        ("x" * 60 + " one", "x" * 60 + " two"),
        ("x" * 99 + " one", "x" * 99 + " two"),
        ("🐈", "🐕"),
    ],
)
def test_names_that_differ_are_different_lists(run, words, names):
    for name in names:
        assert run("words", "import", words("cat"), "--name", name).status == 0
    assert run("words", "remove", names[-1]).status == 0
    assert {own.name[-4:] for own in shelf().own.scan()[0]} == {x[-4:] for x in names[:-1]}


@pytest.mark.parametrize("name", ["week 1", "Week-1", "WEEK_1"])
def test_a_name_is_the_same_in_another_case_or_as_a_file_has_it(run, words, name):
    run("words", "import", words("cat"), "--name", "Week 1")
    assert "--replace" in run("words", "import", words("cat"), "--name", name).err


def test_an_id_is_not_taken_for_another_lists_name(run, words):
    for name in ("Level A+", "Level A"):
        run("words", "import", words("cat"), "--name", name)
    assert "Removed “Level A+”." in run("words", "remove", "level-a").out


def test_a_few_words_that_two_languages_share_move_no_progress(run, words, keep):
    run("--words", words("luna\ncasa"), "--lang", "es", lines=["/giveup", "y", "/giveup"])
    keep("luna\ncasa\ngatto\ncane\nacqua\nragazzo")
    assert shelf().own.find("mine").language == "it"
    assert {word["language"] for word in met(run)} == {"es"}
