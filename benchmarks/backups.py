"""Backs up and restores 100,000 rounds and 50 classes of 30 pupils, under a cap on memory."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from harness import GAME
from history import fill
from sessions import add_class, session_in

from hangman_tui.classroom.records.classes import all_classes
from hangman_tui.classroom.records.results import stored_results

ROUNDS, CLASSES, PUPILS, WORDS = 100_000, 50, 30, 5
CAP = 256 * 2**20
# It reports its own peak, because what the system tells a parent includes the parent's.
CAPPED = f"""
import re, resource
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
from hangman_tui.cli import main
assert not main()
print(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1])
"""


def add_classes(home: Path) -> None:
    for _ in range(CLASSES):
        add_class(session_in(home), "", pupils=PUPILS, lessons=1, words=WORDS)


def run(home: Path, *command: str | Path, seconds: float | None = None) -> str:
    """Kills the command after that many `seconds`."""
    environment = os.environ | {"HANGMAN_TUI_HOME": str(home)}
    return subprocess.run(
        command,
        env=environment,
        capture_output=True,
        text=True,
        check=True,
        input="",
        timeout=seconds,
    ).stdout


def timed(label: str, home: Path, *arguments: str | Path) -> float:
    start = time.perf_counter()
    peak = int(run(home, sys.executable, "-c", CAPPED, *arguments).split()[-1])
    seconds = time.perf_counter() - start
    print(f"{label:38}{seconds:5.1f} s, peak {peak / 1024:.0f} MB")
    return seconds


def contents(home: Path) -> tuple[int, int]:
    """The player's finished rounds, and the pupils'."""
    classes = all_classes(session_in(home))
    standings = (x for saved in classes for x in stored_results(saved, saved.lesson).standings)
    played = json.loads(run(home, GAME, "stats", "--json"))["played"]
    return played, sum(len(standing.finished) for standing in standings)


def main(folder: Path) -> None:
    source, empty, used, killed = (folder / name for name in ("source", "empty", "used", "killed"))
    backup = folder / "backup.zip"
    fill(source, ROUNDS)
    add_classes(source)
    timed("For comparison, statistics", source, "stats", "--json")
    timed("Backing up", source, "backup", backup)
    with ZipFile(backup) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    print(f"The zip has {backup.stat().st_size / 2**20:.0f} MB, of {unpacked / 2**20:.0f} MB")
    for home in (used, killed):
        run(home, GAME, "--lang", "tr", "--category", "animals")
    timed("Restoring into an empty home", empty, "restore", backup)
    seconds = timed("Restoring into a used home", used, "restore", backup)
    timed("Restoring a second time", used, "restore", backup)
    for share in (0.15, 0.3, 0.5, 0.7):
        with suppress(subprocess.TimeoutExpired):
            run(killed, GAME, "restore", backup, seconds=seconds * share)
            print("This restore ended before it could be killed.")
    timed("Restoring after four were killed", killed, "restore", backup)
    for home in (source, empty, used, killed):
        print(f"{home.name}: rounds and pupils' rounds {contents(home)}")


with TemporaryDirectory() as temporary:
    main(Path(temporary))
