"""The process that runs one pupil's game. textual-serve carries what it draws to the browser."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp.web import WebSocketResponse
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

import hangman_tui
from hangman_tui.classroom import limits
from hangman_tui.classroom.pupil import Visit

# These are about the teacher's terminal.
_NOT_INHERITED = ("NO_COLOR", "LINES", "TEXTUAL_ANIMATIONS")


class GameProcess(AppService):
    """Overrides private methods, so pyproject.toml holds textual-serve to one minor release."""

    def __init__(
        self, visit: Visit, browser: WebSocketResponse, on_draw: Callable[[], object]
    ) -> None:
        super().__init__(
            "",
            write_bytes=browser.send_bytes,
            write_str=browser.send_str,
            close=self.finish,
            download_manager=DownloadManager(),
        )
        self._visit = visit
        self._on_draw = on_draw

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """The stock service would hand its command to a shell."""
        inherited = self._build_environment(width, height).items()
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "hangman_tui.cli.pupil", json.dumps(self._visit)),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env={name: value for name, value in inherited if name not in _NOT_INHERITED},
            # Python then imports this copy of the game, and nothing from the teacher's folder.
            cwd=Path(hangman_tui.__file__).parents[1],
            # Ctrl+C is for the host, which ends its processes in good order.
            start_new_session=True,
        )
        self._stdin = self._process.stdin
        return self._process

    async def on_data(self, payload: bytes) -> None:
        self._on_draw()
        # With the browser gone, the output must still be read, or the game could not go on.
        with suppress(ConnectionError):
            await super().on_data(payload)

    async def on_meta(self, data: bytes) -> None:
        """Textual's own requests, to open a page or to send a file, are not passed on."""
        if (meta := json.loads(data))["type"] == "typing":
            with suppress(ConnectionError):
                await self.remote_write_str(json.dumps(["typing", meta["on"]]))

    @property
    def running(self) -> asyncio.Task[None]:
        """Is done once the game has ended, or crashed."""
        assert self._task
        return self._task

    async def finish(self) -> None:
        """The game answers the keys that it has, and ends when it finds its input closed."""
        assert self._process
        self.stdin.close()
        await asyncio.wait([self.running], timeout=limits.SECONDS_TO_FINISH)
        if self.running.cancel():
            with suppress(ProcessLookupError):
                self._process.kill()
            await asyncio.wait([self.running])
        await self._process.communicate()
