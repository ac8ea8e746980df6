"""One pupil's place: at most one connection, and one process that lives as long as it does."""

import asyncio
import json
import re
from contextlib import suppress
from enum import IntEnum
from typing import Any

from aiohttp import WSMsgType
from aiohttp.web import WebSocketResponse

from hangman_tui.classroom import limits
from hangman_tui.classroom.game_process import GameProcess
from hangman_tui.classroom.limits import Backlog
from hangman_tui.classroom.pupil import Visit

# An arrow key or a report of the mouse is one input, however many characters it has.
_SEQUENCE = re.compile(r"\x1b\[[<0-9;]{0,14}[A-DMm]")


class Closing(IntEnum):
    """Why the host closes a connection, as the WebSocket's code. page/seat.js acts on it."""

    TOO_LARGE = 1009
    RESTART = 4000
    TAKEN_OVER = 4001
    IDLE = 4002
    REMOVED = 4003
    ENDED = 4004
    TOO_FAST = 4005
    BAD_WINDOW = 4006
    BAD_MESSAGE = 4007


def fits(width: int, height: int) -> bool:
    return 0 < width <= limits.WIDEST and 0 < height <= limits.TALLEST


def _parsed(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def _inputs_in(message: object) -> int:
    match message:
        case ["stdin", str(text)] if text:
            return len(_SEQUENCE.sub("_", text))
        case ["resize", *_]:
            return limits.INPUTS_FOR_A_RESIZE
    return 1


def _settle(dismissal: asyncio.Future[Closing] | None, reason: Closing) -> None:
    """The first reason is the one that counts."""
    if dismissal and not dismissal.done():
        dismissal.set_result(reason)


async def _close(browser: WebSocketResponse, dismissal: asyncio.Future[Closing]) -> None:
    reason = await dismissal
    # A browser that has stopped reading would never take the message.
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.SECONDS_TO_FINISH):
            await browser.close(code=reason, message=reason.name.encode())


class Seat:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._dismissal: asyncio.Future[Closing] | None = None
        # These outlast a connection, so that connecting again does not get round a limit.
        self._inputs, self._starts = Backlog(), Backlog()
        self._has_news = True

    @property
    def occupied(self) -> bool:
        return self._turn.locked()

    def take_news(self) -> bool:
        """Whether the pupil may have moved since this was last asked."""
        news, self._has_news = self._has_news, False
        return news

    def _note_news(self) -> None:
        """A move is saved before it is drawn, so each one is followed by output, or by the end."""
        self._has_news = True

    async def vacate(self, reason: Closing) -> None:
        """Returns once the process has ended."""
        _settle(self._dismissal, reason)
        async with self._turn:
            pass

    async def play(self, browser: WebSocketResponse, size: tuple[int, int], visit: Visit) -> None:
        """Take the seat over, and play until the connection ends."""
        _settle(self._dismissal, Closing.TAKEN_OVER)
        dismissal = self._dismissal = asyncio.get_running_loop().create_future()
        # The page hears the reason at once, though the process may need a moment to end.
        closing = asyncio.create_task(_close(browser, dismissal))
        async with self._turn:
            await asyncio.wait([dismissal], timeout=self._starts.seconds)
            if not dismissal.done():
                self._starts.add(limits.SECONDS_BETWEEN_STARTS)
                game = GameProcess(visit, browser, self._note_news)
                try:
                    await game.start(*size)
                except OSError:
                    # The system may have room for another process when the page tries again.
                    _settle(dismissal, Closing.RESTART)
                else:
                    await self._run(game, browser, dismissal)
        await closing

    async def _run(
        self, game: GameProcess, browser: WebSocketResponse, dismissal: asyncio.Future[Closing]
    ) -> None:
        relay = asyncio.create_task(self._relay(browser, game))
        try:
            endings: list[asyncio.Future[Any]] = [dismissal, relay, game.running]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            _settle(dismissal, relay.result() if relay.done() else Closing.RESTART)
        finally:
            relay.cancel()
            await game.finish()
            self._note_news()

    async def _relay(self, browser: WebSocketResponse, game: GameProcess) -> Closing:
        """Pass the browser's input to the game, until there is a reason not to."""
        clock = asyncio.get_running_loop().time
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.IDLE_SECONDS) as idle:
                async for received in browser:
                    message = _parsed(received.data) if received.type is WSMsgType.TEXT else None
                    if not self._allows(_inputs_in(message)):
                        return Closing.TOO_FAST
                    match message:
                        case ["stdin", str(text)]:
                            idle.reschedule(clock() + limits.IDLE_SECONDS)
                            await game.send_bytes(text.encode(errors="ignore"))
                        case ["resize", {"width": int(width), "height": int(height)}]:
                            if not fits(width, height):
                                return Closing.BAD_WINDOW
                            await game.set_terminal_size(width, height)
                        case ["ping", *_]:
                            with suppress(ConnectionError):
                                await browser.send_json(["pong"])
                        case _:
                            return Closing.BAD_MESSAGE
                return Closing.RESTART
        return Closing.IDLE

    def _allows(self, inputs: int) -> bool:
        waiting = self._inputs.seconds * limits.INPUTS_A_SECOND
        if allowed := waiting + inputs <= limits.INPUTS_AT_ONCE:
            self._inputs.add(inputs / limits.INPUTS_A_SECOND)
        return allowed
