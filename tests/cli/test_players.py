"""Several players on one computer."""

import shutil
from pathlib import Path

import pytest

from hangman_tui.files import folders
from hangman_tui.flow.flow import Flow
from hangman_tui.game.plan import Plan
from hangman_tui.profiles import Profiles
from hangman_tui.storage import running
from hangman_tui.text.reports import goodbye
from tests.support import at, begin, close_sessions, session, win


def names(run):
    return [each["name"] for each in run("players", "list", "--json").json]


def played(run, *flags):
    return run("stats", "--json", *flags).json["played"]


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("hangman_tui.cli.game.is_at_a_terminal", lambda _args: True)


def test_someone_alone_is_never_asked_and_gets_no_new_file(run, home, at_a_terminal):
    out = run("--plain").out
    assert "Who is playing?" not in out
    assert "player" not in out
    assert names(run) == ["Player 1"]
    assert not home.exists()


def test_each_has_their_own_history_settings_and_lists(run, words):
    run("--words", words("cat"), lines=["cat"])
    run("players", "add", "Mia", "--child")
    run("words", "import", words("Hund", "Tiere.txt"), "--player", "mia")
    assert (
        "10 lives" in run("--player", "Mia", "--words", words("dog"), lines=["dog", "y", "dog"]).out
    )
    assert "6 lives" in run("--words", words("dog")).out
    assert (played(run), played(run, "--player", "Mia")) == (1, 2)
    assert "Tiere" in run("--player", "Mia", "words", "list").out
    assert "Tiere" not in run("words", "list").out


@pytest.mark.parametrize(
    "command",
    [
        [],
        ["stats"],
        ["stats", "words"],
        ["words", "list"],
        ["solve", "_a_"],
        ["serve"],
        ["players"],
    ],
)
def test_an_unknown_name_is_refused_with_those_that_exist(run, command):
    run("players", "add", "Mia")
    result = run(*command, "--player", "Max")
    assert result.status == 2
    assert "“Max”. The players are: “Player 1”, “Mia”." in result.err


@pytest.mark.parametrize(
    "name", ["../con", "NUL", "a/b\\c:*?", "Ђорђе", "李", ".", "[b]{x}%s", "🦊"]
)
def test_a_name_is_text_and_never_a_path(run, home, words, name):
    run("players", "add", name)
    run("--player", name, "--words", words("cat"), lines=["cat"])
    assert names(run) == ["Player 1", name]
    assert played(run, "--player", name) == 1
    assert [path.name for path in (home / "players").iterdir()] == ["2"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ipek", "already a player “İpek”"),
        ("player 1", "already"),
        ("\u200b ", "1 to 40"),
        ("x" * 41, "1 to 40"),
    ],
)
def test_a_name_that_will_not_do_is_refused(run, name, cause):
    run("players", "add", "İpek")
    assert cause in run("players", "add", name).err
    assert names(run) == ["Player 1", "İpek"]


def test_a_player_keeps_their_progress_under_a_new_name(run, words):
    run("--words", words("cat"), lines=["cat"])
    run("players", "add", "Mia")
    assert run("players", "rename", "Player 1", "Mia").status == 1
    run("players", "rename", "Player 1", "Ana")
    run("players", "rename", "Mia", "MIA")
    assert names(run) == ["Ana", "MIA"]
    assert played(run) == played(run, "--player", "Ana") == 1


def test_removing_asks_and_sets_the_folder_aside(run, home, words):
    run("players", "add", "Mia")
    run("--player", "Mia", "--words", words("cat"), lines=["cat"])
    for no in (["n"], []):
        assert "Nobody was removed." in run("players", "remove", "Mia", lines=no).out
    out = run("players", "remove", "Mia", "--player", "Mia", lines=["y"]).out
    assert names(run) == ["Player 1"]
    (aside,) = (home / "removed-players").iterdir()
    assert str(aside) in out
    aside.rename(home / "players" / aside.name)
    assert played(run, "--player", "Mia") == 1


def test_the_first_player_and_one_who_is_playing_cannot_be_removed(run, monkeypatch):
    run("players", "add", "Mia")
    assert "first player" in run("players", "remove", "Player 1", "--yes").err
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(running, "THIS_COPY", 7)
        other_window = session()
        other_window.open(other_window.profiles.find("Mia"))
    assert "another window" in run("players", "remove", "Mia", "--yes").err
    close_sessions()
    assert run("players", "remove", "Mia", "--yes").status == 0


def test_a_terminal_opens_on_the_last_player_and_a_script_is_the_first(run, words, at_a_terminal):
    run("players", "add", "Mia")
    assert "Hangman: Mia\n" in run("--plain", lines=["2"]).out
    assert "Who is playing?\n  1. Player 1\n  2. Mia\n" in (out := run("--plain", lines=[""]).out)
    assert "Hangman: Mia\n" in out
    run("--plain", "--words", words("cat"), lines=["cat"])
    assert played(run) == 1
    assert "Who is playing?" not in run("--plain", "--player", "Mia").out


def test_a_pipe_is_not_asked_but_can_change_the_player(run):
    run("players", "add", "Mia")
    run("--player", "Mia", lines=["o", "1", "3"])
    out = run(lines=["p", "2"]).out
    assert (
        out.index("Hangman: Player 1")
        < out.index("Who is playing?")
        < out.index("Adam Asmaca: Mia")
    )


def test_a_child_is_added_in_the_settings(run):
    out = run(lines=["o", "a", "Player 1", "Mia", "y", "1", "1", "0"]).out
    assert "There is already a player" in out
    assert "10 lives" in out
    assert "Level: Normal" in run("--lang", "en").out


def test_a_player_who_was_removed_meanwhile_cannot_be_chosen(run):
    run("players", "add", "Mia")
    flow = Flow(session(), Plan(), asks_player=True)
    mia = flow.begin().profiles[1]
    run("players", "remove", "Mia", "--yes")
    run("players", "add", "Zed")
    assert [each.name for each in flow.with_player(mia).profiles] == ["Player 1", "Zed"]
    assert not mia.data.exists()


def test_a_player_whose_name_cannot_be_read_keeps_their_files(run, home, words):
    run("players", "add", "Mia")
    run("--player", "Mia", "--words", words("cat"), lines=["cat"])
    path = home / "players" / "2" / "player.json"
    path.write_text('{"name": "Mia",')
    chosen = run(lines=["p", "2"])
    assert f"{path} cannot be read, so this player is called “Player 2”" in chosen.out + chosen.err
    assert path.read_text() == '{"name": "Mia",'
    run("players", "rename", "Player 2", "Mia")
    assert played(run, "--player", "Mia") == 1


def test_a_player_of_format_1_opens(home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("player-format-1.json"), home / "player.json")
    assert Profiles(*folders()).first.name == "Ana"


def test_both_players_get_their_daily_result_on_leaving(run):
    run("players", "add", "Mia")
    flow, _menu = begin(Plan())
    for name, hour in (("Player 1", 12), ("Mia", 13)):
        flow.with_player(flow.session.profiles.find(name))
        flow.session.now = at(f"2026-03-01T{hour}:00")
        step = flow.ask_or_start(Plan("daily", "en"))
        win(step.match)
        flow.play(*step)
    assert sum(line.startswith("Hangman") for line in goodbye(flow)) == 2
