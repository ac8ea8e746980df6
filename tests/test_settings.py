import pytest

from hangman_tui.game.rules import LEVELS
from hangman_tui.settings import VALUES, Settings
from hangman_tui.text.pictures import PICTURES
from hangman_tui.tui.themes import THEMES
from tests.support import session


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def test_the_values_are_those_that_exist():
    assert tuple(VALUES) == Settings._fields
    assert [VALUES[name] for name in ("level", "picture", "theme")] == [
        *map(tuple, (LEVELS, PICTURES, THEMES))
    ]


def test_flags_win_over_the_file_and_are_not_saved(run, words, file):
    file.write_text('format = 1\nlevel = "easy"\neasy_accents = true')
    assert "8 lives" in run("--words", words("kuş")).out
    out = run("--words", words("kuş"), "--level", "hard", "--no-easy-accents", lines="s").out
    assert "4 lives" in out
    assert session().settings.level == "easy"


def test_a_bad_value_is_named_and_the_rest_holds(run, file):
    file.write_text('theme = "pink"\nanimation = 0\ncolour = 1\nlevel = "hard"')
    out = run().out
    assert 'theme = "pink" is ignored. Choose from "dark", "light", "contrast".' in out
    assert "animation = 0 is ignored" in out
    assert "no setting “colour”" in out
    assert session().settings == Settings(level="hard")


def test_a_file_that_is_not_toml_is_named(run, file):
    file.write_text("level = easy")
    result = run()
    assert result.status == 0
    assert "line 1" in result.out


def test_a_change_keeps_what_a_person_wrote(run, file):
    file.write_text('# Mine\ntheme = "dark"  # for the evening\n')
    settings, light_theme, turkish_menus, back = "o", ["2", "2"], ["1", "3"], "0"
    assert "Hoş geldin" in run(lines=[settings, *light_theme, *turkish_menus, back]).out
    assert file.read_text() == 'ui_lang = "tr"\n# Mine\ntheme = "light"  # for the evening\n'


def test_enter_enter_starts_the_last_choice(run):
    romanian, easy_level, a_category = "5", ["l", "2"], "4"
    run(lines=[romanian, *easy_level, a_category, "/giveup"])
    out = run(lines=["", ""]).out
    assert "Română, Food" in out
    assert "8 lives" in out
