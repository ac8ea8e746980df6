import gc
import io
import json
import os
import sys
import time
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from hangman_tui import speech
from hangman_tui.cli import main
from hangman_tui.text import i18n
from tests.support import at, close_sessions

# `make test-webkit` names its folder, and so runs it all the same.
collect_ignore = ["webkit"] if sys.platform == "win32" else ["webkit", "windows"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=960, help="how many random events to send")
    parser.addoption("--update-snapshots", action="store_true")
    parser.addoption("--require-programs", action="store_true", help="fail, not skip, if one lacks")


def pytest_xdist_auto_num_workers():
    """The tests of browsers and terminals mostly wait, so there are more workers than cores."""
    return (os.cpu_count() or 1) + 2


def pytest_collection_finish():
    """Every collection of garbage would otherwise walk through all of the imported modules."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own home folder and an English, colour terminal."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("HANGMAN_TUI_HOME", str(tmp_path / "home"))
    i18n.set_language("en")
    yield tmp_path / "home"
    close_sessions()


@pytest.fixture(autouse=True)
def no_voice(monkeypatch):
    """What a screen offers must not depend on the voices that this machine has."""
    monkeypatch.setattr(
        speech, "SYSTEM_SYNTHESISER", speech.ESPEAK._replace(list_voices=("no-voice",))
    )


@pytest.fixture
def words(tmp_path):
    """Writes a list file and gives its path."""

    def write(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


@pytest.fixture
def set_time_zone():
    """Sets the system's time zone until the test ends."""
    with pytest.MonkeyPatch.context() as patched:
        yield lambda zone: (patched.setenv("TZ", zone), time.tzset())
    time.tzset()


@pytest.fixture
def set_clock(monkeypatch):
    """Sets the time at which each later `run` starts, such as "2026-03-01T12:00"."""
    return lambda moment: monkeypatch.setattr("hangman_tui.cli.local_now", at(moment))


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command with these lines on standard input, and gives its `Result`."""
    seeds = Random(1)
    monkeypatch.setattr("hangman_tui.cli.Random", lambda: Random(seeds.random()))

    def run(*arguments, lines=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
