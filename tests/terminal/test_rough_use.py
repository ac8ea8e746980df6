"""What Pilot cannot show: bytes, bursts, signals and a closing terminal."""

import os
import re
import signal
import subprocess
import sys

import pytest

from tests.support import shelf
from tests.terminal.conftest import COMMAND


@pytest.fixture
def board(launch, words):
    def start(secret="badger", *flags, **options):
        terminal = launch("--words", words(secret), *flags, **options)
        terminal.expect("6 lives")
        return terminal

    return start


def assert_restored(terminal):
    assert terminal.modes() == terminal.modes_before
    for on, off in (("1049h", "1049l"), ("1003h", "1003l"), ("25l", "25h")):
        assert terminal.raw.rfind(f"[?{off}".encode()) > terminal.raw.rfind(f"[?{on}".encode()) > 0


def test_a_burst_through_the_menus_loses_no_guess(launch):
    terminal = launch()
    terminal.expect("English")
    terminal.send("11qxj")
    terminal.until(lambda: len(re.findall(r"[\[·][QXJ][\]·]", terminal.text)) == 3)
    terminal.send("\x1b")
    terminal.expect("Welcome")


def test_a_burst_never_answers_the_dialog_and_y_is_no_guess(board):
    terminal = board("yak")
    terminal.send("yakynm\r")
    terminal.expect("You won")
    terminal.read(0.7)
    assert "You won" in terminal.text
    terminal.send("yyyyk")
    terminal.expect_word("__K")


@pytest.mark.parametrize("pause", [0, 0.3, 1])
def test_typing_on_after_the_win_does_not_answer_the_dialog(board, pause):
    terminal = board("banana")
    for key in "banana\r":
        terminal.send(key)
        terminal.read(pause)
    terminal.expect("You won")
    terminal.read(0.7)
    assert terminal.process.poll() is None
    assert "You won" in terminal.text
    terminal.send("n")
    assert terminal.status() == 0


def test_a_burst_can_type_and_edit_an_answer(board):
    terminal = board()
    terminal.send("z\rbdger" + "\x1b[D" * 4 + "a\r")
    terminal.expect("1 right, 1 wrong")


def test_no_part_of_an_escape_sequence_is_a_guess(board):
    terminal = board()
    terminal.send("\x1b[1;3P\x1b]11;rgb:00/00/00\a\x1b[?62;4ca")
    terminal.expect_word("_A____")
    assert "6 lives" in terminal.text
    terminal.send("\x1b[27u")
    terminal.expect("Welcome")
    terminal.send("\x1b[99;5u")
    assert terminal.status() == 0


def test_a_drag_past_the_edge_and_a_size_in_pixels_do_no_harm(board):
    terminal = board()
    terminal.send("\x1b[<32;-1;2M\x1b[48;24;80;0;0t\x1b[<35;9;9Ma")
    terminal.expect_word("_A____")
    assert "6 lives" in terminal.text
    assert b"2048" not in terminal.raw


@pytest.mark.parametrize("how", ["ctrl+c twice", "ctrl+c over a dialog", "hang up", "kill"])
def test_unsaved_text_outlasts_the_program(launch, how):
    terminal = launch()
    terminal.expect("English")
    terminal.send("lnPets\rcat - it purrs")
    terminal.expect("it purrs")
    if how == "hang up":
        terminal.hang_up()
    elif how == "kill":
        terminal.until(lambda: "it purrs" in str(shelf().drafts.all()))
        terminal.process.kill()
    else:
        terminal.send("\x03" if how == "ctrl+c twice" else "\x1b")
        terminal.expect("without saving")
        terminal.send("\x03")
        terminal.status()
    terminal.process.wait(timeout=20)
    (draft,) = shelf().drafts.all()
    assert draft.name == "Pets"
    assert draft.text == "cat - it purrs"


def test_textual_driver_is_honoured_without_a_terminal():
    environment = os.environ | {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([COMMAND], env=environment, **pipes) as game:
        # This is how that driver greets the server that started it.
        assert game.stdout.readline() == b"__GANGLION__\n"
        game.kill()


def test_fast_clicks_all_count(board):
    terminal = board()
    terminal.send("".join(terminal.click_on(f"│ {letter} │") for letter in "BADGXZ"))
    terminal.expect_word("BADG__")
    terminal.expect("Missed: X Z")


def test_a_double_click_does_not_reach_the_next_screen(launch):
    terminal = launch()
    terminal.expect("Română")
    terminal.send(terminal.click_on("Türkçe") * 2 + "\t")
    terminal.expect("[Hard]")


def test_a_double_click_does_not_reach_the_button_that_takes_its_place(launch):
    terminal = launch("--lang", "en", "--category", "novel")
    terminal.expect("! Clue")
    terminal.send(terminal.click_on("ue  ") * 2 + "7")
    terminal.expect("not a letter")
    terminal.expect("Hint (2)")
    terminal.expect("Clue: ")


def test_a_paste_is_offered_as_a_whole_answer(board):
    terminal = board()
    terminal.send("\x1b[200~qwx\x1b[201~")
    terminal.expect("QWX")
    terminal.send("\x1b")
    terminal.expect("6 lives")


def test_odd_bytes_cost_nothing(board):
    terminal = board("mačka", "--lang", "sr")
    terminal.send(b"\xff\xc3" + "c\u030c".encode() + b"\x10\x1bz" + b"A")
    terminal.expect_word("_AČ_A")
    assert "6 lives" in terminal.text
    assert not re.search(rb"\x1b\[>\d+u", terminal.raw), "the kitty protocol was requested"


def test_an_ascii_locale_still_shows_every_letter(board):
    terminal = board("dağ", "--lang", "tr", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    terminal.send("Ğ")
    terminal.expect_word("__Ğ")


def test_a_list_cannot_send_control_sequences(board):
    terminal = board("ab\x1b%@\x07\u202ec")
    terminal.send("abc")
    terminal.expect(" ab%@c ")


@pytest.mark.parametrize("how", ["\x03", "SIGTERM", "SIGHUP", "SIGINT"])
def test_ending_restores_the_terminal(board, how):
    terminal = board(controlling=False)
    number = getattr(signal, how, 0)
    terminal.process.send_signal(number) if number else terminal.send(how)
    assert terminal.status() == (number and 128 + number)
    assert_restored(terminal)


@pytest.mark.parametrize("gets_sighup", [True, False])
def test_a_closed_terminal_ends_the_program(board, gets_sighup):
    terminal = board(controlling=gets_sighup)
    terminal.hang_up()
    assert terminal.process.wait(timeout=20) is not None


def test_ctrl_z_and_fg(launch, words):
    shell = launch("--norc", "-i", program="bash", PS1="shell> ")
    shell.send(f"{COMMAND} --words {words('badger')}\n")
    shell.expect("6 lives")
    shell.send("a\x1a")
    shell.expect("Stopped")
    shell.screen.reset()
    shell.send("fg\n")
    shell.expect("Guess the answer")
    shell.send("b")
    shell.expect_word("BA____")


def test_an_internal_error_is_one_line_without_the_secret(launch, words):
    broken = (
        "import sys, hangman_tui; from hangman_tui.cli import main;"
        "hangman_tui.Hangman.play = lambda game, move: 1 / 0; sys.exit(main())"
    )
    terminal = launch("-c", broken, "--words", words("badger"), program=sys.executable)
    terminal.expect("6 lives")
    terminal.send("a")
    assert terminal.status() == 1
    assert b"hangman-tui: internal error: ZeroDivisionError" in terminal.raw
    assert b"Traceback" not in terminal.raw
    assert b"badger" not in terminal.raw


def test_no_color_sends_no_colour(board):
    terminal = board(NO_COLOR="1")
    terminal.send("az")
    terminal.expect("·Z·")
    codes = {code for sgr in re.findall(rb"\[([\d;]*)m", terminal.raw) for code in sgr.split(b";")}
    assert codes <= {b"", b"0", b"1", b"4", b"7", b"39", b"49"}


def test_the_linux_console_gets_ascii(board):
    terminal = board(TERM="linux")
    terminal.expect("Quit")
    assert terminal.raw.isascii()


@pytest.mark.parametrize(("level", "animated"), [("full", True), ("none", False)])
def test_the_banner_opens_unless_animations_are_off(launch, level, animated):
    terminal = launch(size=(50, 16), TEXTUAL_ANIMATIONS=level)
    terminal.expect("H   A   N   G   M   A   N")
    assert ("███".encode() in terminal.raw) == animated


def test_a_dumb_terminal_gets_plain_lines_and_a_hidden_secret(launch):
    terminal = launch("--mode", "duel", "--lang", "en", TERM="dumb")
    terminal.expect("Secret:")
    terminal.send("zebra\n")
    terminal.expect("5 lives")
    terminal.send("\x03")
    assert terminal.status() == 0
    assert b"zebra" not in terminal.raw
    assert b"\x1b" not in terminal.raw


def test_an_arrow_key_is_no_part_of_a_hidden_secret(launch):
    terminal = launch("--mode", "duel", "--lang", "en", TERM="dumb")
    terminal.expect("Secret:")
    terminal.send("cha\x1b[Dt\x1bOP\n")
    terminal.expect("Your guess:")
    terminal.send("chat\n")
    terminal.expect("Answer: chat")


def test_a_closed_terminal_loses_no_move(board, launch):
    terminal = board()
    terminal.send("az")
    terminal.expect("5 lives")
    terminal.hang_up()
    terminal.process.wait(timeout=20)
    terminal = launch("--resume")
    terminal.expect_word("_A____")
    terminal.expect("Missed: Z")


def test_the_summary_stays_in_the_terminal(board):
    terminal = board("cat", "--seed", "6B", "--rounds", "1")
    terminal.send("cat")
    terminal.expect("Summary")
    terminal.send("\x03")
    terminal.status()
    assert b"1  cat  won  220" in terminal.raw.rpartition(b"[?1049l")[2]


def test_a_burst_cannot_replace_a_suspended_round_unseen(board):
    terminal = board()
    terminal.send("a\x1b")
    terminal.expect("Continue")
    terminal.send("1133")
    terminal.expect("unfinished round")
    terminal.read(0.6)
    terminal.send("1")
    terminal.expect_word("_A____")


def test_a_signal_during_hidden_entry_turns_the_echo_back_on(launch):
    terminal = launch("--plain", "--mode", "duel", "--lang", "en")
    terminal.expect("Secret:")
    terminal.process.terminate()
    assert terminal.status() == 128 + signal.SIGTERM
    assert terminal.modes() == terminal.modes_before
