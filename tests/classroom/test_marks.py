"""The sample term: Ana won badger and otter, and then was absent. İpek lost otter, and won Hund."""

import csv

import pytest
from openpyxl import load_workbook

from hangman_tui.classroom.records.marks import MarkBook, mark
from hangman_tui.classroom.records.new_lesson import hardest_of_the_term, new_lesson
from hangman_tui.classroom.records.pupil_store import Outcome
from hangman_tui.classroom.records.saved_class import SavedClass
from tests.support import MY_CLASSES, keep_sample_class, keep_sample_term, plan_for, session

pytestmark = pytest.mark.usefixtures("no_wait_for_pages")
MARKS = [
    ("Name", "2026-03-01 Week 1", "2026-03-01 Week 2"),
    ("Ana", 100, None),
    ("İpek", 50, 100),
]


@pytest.fixture(autouse=True)
def term():
    return SavedClass.load(keep_sample_term())


@pytest.mark.parametrize(("won", "of", "percent"), [(1, 8, 13), (5, 8, 63), (2, 3, 67), (0, 3, 0)])
def test_a_mark_is_rounded_as_a_spreadsheet_does(won, of, percent):
    lesson = new_lesson(plan_for("cat", rounds=of), session())
    rounds = [Outcome("cat", True, 0, 0)] * won + [Outcome("cat", None, 0, 0)]
    assert mark(lesson, rounds) == percent


def test_the_marks_as_json(run):
    assert run("classes", "marks", "7b", "--json").json == {
        "lessons": [{"title": f"Week {n}", "date": "2026-03-01"} for n in (1, 2)],
        "pupils": [{"name": "Ana", "marks": [100, None]}, {"name": "İpek", "marks": [50, 100]}],
    }


def test_the_marks_as_text_by_command_and_in_the_plain_menu(run):
    for out in (run("classes", "marks", "7B").out, run(lines=[*MY_CLASSES, "1", "7"]).out):
        assert "Lesson 2 · 2026-03-01 · Week 2" in out
        assert "Name    1    2\nAna   100\nİpek   50  100\n" in out
        assert "Hardest words of the term: otter\n" in out


def test_the_marks_as_a_sheet(run, tmp_path):
    run("classes", "marks", "7B", tmp_path / "7B.xlsx")
    book = load_workbook(tmp_path / "7B.xlsx")
    assert list(book["Marks"].values) == MARKS
    assert list(book["Words"].values)[1] == ("otter", 2, 1, 3, 0, "İpek")


def test_a_sheet_replaces_nothing_unasked(run, tmp_path):
    (path := tmp_path / "7B.csv").write_text("mine")
    assert run("classes", "marks", "7B", path).status == 1
    assert path.read_text() == "mine"
    run("classes", "marks", "7B", path, "--replace")
    assert list(csv.reader(path.read_text("utf-8-sig").splitlines()))[1] == ["Ana", "100", ""]


def test_every_class_is_listed_by_a_name_that_opens_its_marks(run):
    keep_sample_class()
    listed = {each["name"]: each for each in run("classes", "list", "--json").json}
    assert listed["7B"] == {
        "name": "7B",
        "lessons": 2,
        "pupils": 2,
        "date": "2026-03-01",
        "title": "Week 2",
    }
    assert [run("classes", "marks", name).status for name in listed] == [0, 0]


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        (["classes", "marks", "8C"], 1, "There is no class “8C”"),
        (["serve", "--resume", "--class", "8C"], 1, "There is no class “8C”"),
        (["serve", "--class", " "], 2, "such as 7B"),
        (["serve", "--class", "x" * 31], 1, "1 to 30 characters"),
        (["serve", "--public-url", "https://school.test:x"], 2, "https://example.org"),
        (["classes", "rename", "2026-12-25-sample", "7b"], 1, "already a class “7B”"),
    ],
)
def test_a_wrong_name_gets_one_line(run, command, status, cause):
    keep_sample_class()
    result = run(*command)
    assert result.status == status
    assert cause in result.err


async def test_the_hardest_words_of_several_lessons_make_one(school):
    host = await school.host(plan_for("café", name="List of drinks"), name="8C")
    pupil = await school.pupil()
    await pupil.give_up()
    await host.stop()
    host = await school.host(plan_for("naïve", name="List of moods"), name="8C")
    await pupil.get()
    await pupil.give_up()
    await host.stop()
    hardest = hardest_of_the_term(MarkBook(host.saved), school.session)
    host = await school.host_again(host.saved, hardest)
    await pupil.get()
    assert "List of" in pupil.text
    assert {await pupil.give_up(), await pupil.give_up()} == {"café", "naïve"}
    assert MarkBook(SavedClass.load(host.saved.folder)).rows[0].marks == [0, 0, 0]


async def test_the_menu_keeps_a_hard_word_secret_while_it_is_in_play(school, term, run):
    hardest = hardest_of_the_term(MarkBook(term), school.session)
    await (await school.host_again(term, hardest, port=0)).stop()
    out = run(lines=[*MY_CLASSES, "1", "7"]).out
    assert "1 word of the lesson that has not ended" in out
    assert "otter" not in out
    assert "otter" not in run(lines=[*MY_CLASSES, "1", "1", "3", "n"]).out


def test_a_pupil_is_renamed_from_the_plain_mark_book(run):
    out = run(lines=[*MY_CLASSES, "1", "7", "3", "1", "1", "Anna"]).out
    assert "Anna  100" in out


def test_one_lesson_is_deleted_from_the_plain_menu(run):
    assert "Delete “Lesson 1 ·" in run(lines=[*MY_CLASSES, "1", "4", "3", "y"]).out
    assert run("classes", "marks", "7B", "--json").json["pupils"][1]["marks"] == [100]


def test_a_damaged_store_is_named(run, term):
    (term.folder_of(term.pupils[0]) / "rounds.sqlite").write_bytes(b"rubbish" * 999)
    result = run("classes", "marks", "7B", "--json")
    assert "Ana: The stored moves were damaged" in result.err
    assert result.json["pupils"][1]["marks"] == [50, 100]
