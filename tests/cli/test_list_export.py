"""A list that is saved as a sheet, and imported again."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_tui.importing.formats.exported import save_as_spreadsheet
from hangman_tui.importing.list_file import ListFile
from hangman_tui.importing.sheet import Choices
from hangman_tui.importing.typed_list import read_typed
from hangman_tui.importing.weighing import read_list
from tests.support import shelf

WORDS = ["kuća", "Word", "Unit 2", "Total", "#tag", "=cat", "@home", "die Gabel, -n", "luna (f)"]
CLUES = ["", "+ verb", "'+ verb", "-ing", "=A1", "Clue", "m", "007", 'a "b", c; d', "'tis", "a | b"]
LINES = st.builds("{} - {} | {}".format, *map(st.sampled_from, (WORDS, CLUES, CLUES)))
PARTS = st.sampled_from(["Unit 1:", "m:", "f:", "+1:", ":"])


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@settings(max_examples=60)
@given(st.lists(LINES | PARTS, max_size=8), st.sampled_from(["hr", "bs", "en", "und"]))
def test_it_comes_back_the_same(tmp_path, ending, lines, language):
    deck = read_typed("\n".join([*lines, "voda"]), "mine", language).deck
    path = save_as_spreadsheet(deck, tmp_path / f"mine.{ending}", replace=True)
    again = read_list(ListFile(path), Choices()).likeliest.deck
    assert again.entries == deck.entries
    assert again.language == language


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_it_has_both_languages_on_another_computer(run, words, tmp_path, ending):
    run("words", "import", words("кућа - ev"), "--lang", "sr-Cyrl", "--meanings", "tr")
    run("words", "export", "list", tmp_path / f"copy.{ending}")
    run("words", "import", tmp_path / f"copy.{ending}")
    own = shelf().own.find("copy")
    assert own.language == "sr-Cyrl"
    assert own.meanings == "tr"


def test_a_sheet_of_an_earlier_release_loses_its_guards_too(words):
    path = words('"Word","Clue","Example","Category"\n"enjoy","\'+ verb","",""', "old.csv")
    assert read_list(ListFile(Path(path)), Choices()).likeliest.deck.entries[0].clue == "+ verb"


def test_two_lists_with_names_alike_are_not_offered_one_file(run, words, tmp_path):
    for name in ("Level A", "Level A+"):
        run("words", "import", words("cat"), "--name", name)
    my_lists, save_as_suggested = "l", ["s", ""]
    run(lines=[my_lists, "1", *save_as_suggested, my_lists, "2", *save_as_suggested])
    assert {path.name for path in tmp_path.glob("*.xlsx")} == {"level-a.xlsx", "level-a+.xlsx"}


def test_a_sheet_that_was_rearranged_still_names_its_language(words):
    path = words("Week 3\n\nNote,Clue,Word (bs)\nx,house,kuća\ny,glass,čaša", "new.csv")
    assert read_list(ListFile(Path(path)), Choices()).likeliest.deck.language == "bs"
