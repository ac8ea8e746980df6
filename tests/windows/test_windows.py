"""What only Windows does: network folders, files that are held open, and its console."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import close_sessions, dealt, plan_for, session, win


@pytest.fixture
def network_folder():
    if not (share := os.environ.get("TEST_NETWORK_FOLDER")):
        pytest.skip("TEST_NETWORK_FOLDER must name a share")
    with tempfile.TemporaryDirectory(dir=share) as folder:
        yield Path(folder)
        close_sessions()


def test_a_locked_store_in_a_network_folder_still_gives_its_history(
    run, network_folder, monkeypatch
):
    monkeypatch.setenv("HANGMAN_TUI_HOME", str(network_folder))
    win(dealt(plan_for("cat")))
    with closing(sqlite3.connect(network_folder / "rounds.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert run("stats", "--json").json["played"] == 1


def test_an_anki_package_is_unpacked_in_a_network_folder(run, network_folder, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(network_folder))
    deck = Path(__file__).parents[1] / "importing" / "layouts" / "deck.apkg"
    assert run("words", "check", deck, "--json").json["entries"]


@pytest.mark.parametrize("name", ["marks.xlsx", "marks.csv"])
def test_an_export_over_an_open_file_says_to_close_it(run, tmp_path, name):
    win(dealt(plan_for("cat")))
    run("stats", "export", sheet := tmp_path / name)
    before = sheet.read_bytes()
    win(dealt(plan_for("dog")))
    with sheet.open("rb"):
        result = run("stats", "export", sheet)
    assert result.status == 1
    assert "If Excel or another program has it open, close it there." in result.err
    assert sheet.read_bytes() == before
    assert run("stats", "export", sheet).status == 0


def test_an_arrow_key_puts_no_letter_in_a_hidden_secret():
    script = Path(__file__).with_name("type_into_console.py")
    command = [
        sys.executable,
        script,
        "cha←t\r/giveup\r/quit\r",
        "--plain",
        "--mode",
        "duel",
        "--lang",
        "en",
    ]
    subprocess.run(command, creationflags=subprocess.CREATE_NO_WINDOW, timeout=60, check=True)
    (played,) = session().store.everything()
    # The console's own line editing moves the cursor.
    assert played.secret == "chta"
