"""Runs a program in an 80×24 pty and times what it prints. Linux only."""

import os
import select
import subprocess
import sys
import termios
import time
from pathlib import Path
from typing import Self

GAME = str(Path(sys.executable).with_name("hangman-tui"))
SMALLEST = (sys.executable, str(Path(__file__).with_name("smallest_app.py")))


class Program:
    def __init__(self, *command: str, home: str) -> None:
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        env = {
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "XDG_DATA_HOME": home,
            "XDG_CONFIG_HOME": home,
        }
        self._since = time.perf_counter()
        self._process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=env)
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def send(self, text: str) -> None:
        self._since = time.perf_counter()
        os.write(self._master, text.encode())

    def until(self, text: str) -> float:
        """Milliseconds from the launch, or the last key, until the text is printed."""
        seen = b""
        while text.encode() not in seen:
            if not select.select([self._master], [], [], 60)[0]:
                raise TimeoutError(f"{text!r} never came after {seen[-300:]!r}")
            seen += os.read(self._master, 65536)
        return (time.perf_counter() - self._since) * 1000

    def rest(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while select.select([self._master], [], [], max(end - time.perf_counter(), 0))[0]:
            os.read(self._master, 65536)

    def megabytes(self, field: str = "VmRSS") -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")
