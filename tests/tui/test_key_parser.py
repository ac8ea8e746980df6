"""No part of an escape sequence is a guess, however the terminal's reads cut it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from hangman_tui.tui import terminal

SEQUENCES = [
    *("\x1b[1;3P", "\x1b[27u", "\x1b[99;5u", "\x1b[27;3;105~", "\x1b[99999999999u", "\x1bO3P"),
    *("\x1b[[A", "\x1b[[Z", "\x1b[11^", "\x1b[2$", "\x1b[Mabc", "\x1b[?62;4c", "\x1bz", "\x1bŞ"),
    *("\x1b]11;rgb:abcd/abcd/abcd\a", "\x1bP>|xterm(379) and a long name too\x1b\\"),
    *("\x1b[<32;-1;2M", "\x1b[<32;2;-7M", "\x1b[<0;0;0m", "\x1b[<32;-1M", "\x1b[?2048;1$y"),
    *("\x1b[48;24;80;0;0t", "\x1b[48;0;0;0;0t", "\x1b[<35;9;9M"),
    *("\x1b[<0;3;4M", "\x1b[?2026;2$y", "\x1b[" + "1;" * 40 + "H"),
]


def parsed(*reads):
    parser = terminal.KeyParser()
    return [event for text in reads for event in parser.feed(text)]


def letters(*reads):
    keys = (event for event in parsed(*reads) if isinstance(event, events.Key))
    return "".join(key.character for key in keys if key.is_printable)


@given(st.lists(st.sampled_from(SEQUENCES), min_size=1, max_size=3), st.data())
def test_only_what_was_typed_comes_through(sequences, data):
    text = "a" + "".join(sequences) + "b"
    cut = data.draw(st.integers(1, len(text) - 1))
    assert letters(text[:cut], text[cut:]) == "ab"


@pytest.mark.parametrize(
    ("sequence", "key"),
    [("\x1b[27u", "escape"), ("\x1b[99;5u", "ctrl+c"), ("\x1bOP", "f1"), ("\x1b[D", "left")],
)
def test_known_keys_still_arrive(sequence, key):
    assert [event.key for event in parsed(sequence)] == [key]


@pytest.mark.parametrize(("begun", "keys"), [("\x1b", ["escape", "a"]), ("\x1b]", ["a"])])
def test_what_is_never_finished_holds_up_no_later_key(monkeypatch, begun, keys):
    parser = terminal.KeyParser()
    assert list(parser.feed(begun)) == []
    monkeypatch.setattr(terminal, "monotonic", lambda: float("inf"))
    assert [event.key for event in (*parser.tick(), *parser.feed("a"))] == keys


def test_a_button_that_is_let_go_outside_the_window_is_let_go_at_its_edge():
    (event,) = parsed("\x1b[<0;-4;10m")
    assert type(event) is events.MouseUp
    assert event.x == 0
    assert event.y == 9
