"""Runs the installed command in a real pty, and reads its screen as a terminal would."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pyte
import pytest

from hangman_tui.text.large_letters import PADDED_ROWS, large

COMMAND = str(Path(sys.executable).with_name("hangman-tui"))
PATIENCE = 30
# A frame comes through a pty in pieces, and a busy machine can pause between two. Looking after
# every few bytes makes a test that takes the rest of a frame for granted fail on any machine.
BYTES_A_LOOK = 256


class Terminal:
    def __init__(self, command, size, env, controlling):
        import fcntl
        import termios

        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, size[::-1])
        self.modes = lambda: termios.tcgetattr(self.slave)
        self.modes_before = self.modes()
        self.raw = b""
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | env,
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def _read_piece(self, seconds):
        """Whether anything came in that time."""
        if not select.select([self.master], [], [], max(seconds, 0))[0]:
            return False
        data = os.read(self.master, BYTES_A_LOOK)
        self.raw += data
        self._stream.feed(data)
        return True

    def read(self, seconds):
        end = time.monotonic() + seconds
        while self._read_piece(end - time.monotonic()):
            pass

    def until(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < end, self.text
            self._read_piece(0.02)

    def expect(self, text):
        self.until(lambda: text in self.text)

    def expect_word(self, tiles):
        """Wait for a word in large tiles, with _ for a blank. Each row of blocks must be there."""
        for y in range(1, 6):
            cells = ("█{7,}" if x == "_" else large(x, PADDED_ROWS)[y].strip() for x in tiles)
            row = " *".join(cells)
            self.until(lambda row=row: re.search(f" {row} ", self.text))

    def send(self, data):
        os.write(self.master, data if isinstance(data, bytes) else data.encode())

    def click_on(self, text):
        """The bytes of a click on the lowest place where the text shows, once it does."""
        self.expect(text)
        y, line = [(y, line) for y, line in enumerate(self.screen.display) if text in line][-1]
        place = f"{line.index(text) + len(text) // 2 + 1};{y + 1}"
        return f"\x1b[<0;{place}M\x1b[<0;{place}m"

    def status(self):
        self.until(lambda: self.process.poll() is not None)
        self.read(0.05)
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = -1

    def close(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for descriptor in {self.master, self.slave} - {-1}:
            os.close(descriptor)


@pytest.fixture
def launch():
    if sys.platform == "win32":
        pytest.skip("needs a pty")
    terminals = []

    def start(*arguments, size=(80, 24), program=COMMAND, controlling=True, **env):
        terminals.append(Terminal([program, *arguments], size, env, controlling))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.close()
