import pytest

from hangman_tui.library.languages import all_languages, get_alphabet
from hangman_tui.text.large_letters import PADDED_ROWS, can_draw, large, running_text, wrapped


@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.code)
def test_every_letter_has_a_shape_of_its_own_with_room_around_it(language):
    small = language.alphabet.letters + language.accented
    letters = set(small + language.alphabet.upper(small))
    shapes = {tuple(large(letter, PADDED_ROWS)) for letter in letters}
    assert len(shapes) == len(letters)
    assert not any(set(shape[0]) & set("▀█") or set(shape[-1]) & set("▄█") for shape in shapes)


def test_running_text_is_wrapped_between_words():
    width = len(running_text("ağ iş")[0])
    assert wrapped(["ağ", "iş", "ёж"], width) == [running_text("ağ iş"), running_text("ёж")]


def test_a_letter_in_half_blocks():
    assert large("Ž") == [" ▀▄▀  ", "▄▄▄▄▄ ", "   ▄▀ ", " ▄▀   ", "█▄▄▄▄ ", "      "]


def test_other_scripts_are_left_to_the_terminal():
    assert not can_draw("שלום")


def test_the_key_for_sharp_s_shows_it():
    assert get_alphabet("de").upper("straße") == "STRAßE"
