"""The recipe in docs/architecture.md, followed in a copy of the game."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FINNISH = 'name = "Suomi"\norder = 20\nletters = "abcdefghijklmnopqrstuvwxyzåäö"\n'


@pytest.fixture
def finnish(tmp_path):
    """The folder of a new language, which has only its alphabet and one list."""
    for name in ("hangman_tui", "words"):
        shutil.copytree(ROOT / name, tmp_path / name)
    folder = tmp_path / "words" / "fi"
    folder.mkdir()
    (folder / "language.toml").write_text(FINNISH, "utf-8")
    entry = json.dumps({"text": "pöllö", "english": "owl"})
    (folder / "animals.json").write_text(f"[\n{entry}\n]\n", "utf-8")
    return folder


@pytest.fixture
def play(tmp_path):
    def play(*flags, lines=""):
        command = [sys.executable, "-m", "hangman_tui", *flags]
        typed = "".join(f"{line}\n" for line in lines)
        ended = subprocess.run(
            command, input=typed, cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        return ended.stdout + ended.stderr

    return play


def test_it_is_in_the_menu_and_is_remembered(finnish, play):
    assert "You won" in play(lines=["15", "1", "pöllö"])
    assert "The words are in: Suomi" in play()


def test_it_can_be_the_language_of_meanings(finnish, play):
    (finnish / "concepts.tsv").write_text("concept\tword\ndog\tkoira\n", "utf-8")
    flags = ["--lang", "de", "--category", "pictures", "--meanings", "fi", "--reverse"]
    assert "Answer: koira" in play(*flags, lines=["/giveup"])
    assert "first-words" in play("words", "list", "--lang", "fi")


def test_it_has_a_daily_puzzle_once_its_file_says_which_words(finnish, play):
    assert "no daily puzzle in fi" in play("--mode", "daily", "--lang", "fi")
    (finnish / "language.toml").write_text(f"{FINNISH}[daily]\nanimals = 1\n", "utf-8")
    assert "You won" in play("--mode", "daily", "--lang", "fi", lines=["pöllö"])


def test_a_catalogue_makes_it_a_language_of_the_menus(finnish, play, tmp_path):
    catalogues = tmp_path / "hangman_tui" / "text" / "catalogues"
    shutil.copy(catalogues / "tr.mo", catalogues / "fi.mo")
    assert "teşekkürler" in play("--ui-lang", "fi")
