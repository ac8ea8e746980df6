"""Hosts a lesson: holds its class's port and its lock, and runs its server."""

import asyncio
import logging
import os
import socket
import sys
from contextlib import AsyncExitStack, ExitStack, closing, suppress

from aiohttp import web
from msgspec.structs import asdict
from yarl import URL

from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.classes import lock, locked
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import limits, network
from hangman_tui.classroom.web.room import Room
from hangman_tui.classroom.web.server import Server
from hangman_tui.game.session import Session

# For the teacher's screen, the stores' journals, and connections that are being refused.
_SPARE_FILES = 64
# With no handler, a malformed request or a lack of files would print a traceback on the projector.
if not os.environ.get("HANGMAN_TUI_DEBUG"):
    logging.getLogger().addHandler(logging.NullHandler())


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _raise_file_limit() -> int:
    """Ask for more open files, as a Mac allows only 256. Gives the limit in force."""
    if sys.platform == "win32":
        return limits.OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = limits.OPEN_FILES if hard == resource.RLIM_INFINITY else min(limits.OPEN_FILES, hard)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted


async def _accept(listener: socket.socket, server: web.Server, saved: SavedClass) -> asyncio.Server:
    """Start handing connections to the server, and refuse them while few files are left."""
    most = _raise_file_limit() - _SPARE_FILES

    def welcome() -> asyncio.Protocol:
        # Each pupil's store is an open file too.
        return server() if len(server.connections) + len(saved.pupils) < most else _Refusal()

    # asyncio takes `backlog` connections in one go, and they are counted only afterwards.
    accepting = await asyncio.get_running_loop().create_server(welcome, sock=listener, backlog=4)
    # The system's queue still needs room for a whole class that scans the code at once.
    listener.listen(socket.SOMAXCONN)
    return accepting


class Host:
    def __init__(
        self,
        saved: SavedClass,
        chosen: Hosting,
        session: Session,
        *,
        new: Lesson | None = None,
        reopen: bool = False,
    ) -> None:
        """Host a `new` lesson, or else the latest. Raises if the port is busy.

        What `chosen` leaves open stays as it was last time.
        """
        with ExitStack() as held:
            if saved.is_stored:
                saved = held.enter_context(locked(saved))
            hosting = saved.hosting.but(**asdict(chosen))
            address = hosting.host or network.LOOPBACK
            self._listener = network.listen(address, hosting.port, saved.hosting.port)
            held.enter_context(self._listener)
            if not saved.is_stored:
                # Only now, so that a busy port leaves no folder behind.
                held.enter_context(closing(lock(saved)))
            saved.change(
                hosting=hosting.but(port=self._listener.getsockname()[1]),
                last_hosted=session.now(),
                lessons=[*saved.lessons, new] if new else saved.lessons,
                door_open=saved.door_open or bool(new),
                ended=saved.ended and not (reopen or new),
            )
            self._held = AsyncExitStack()
            self._held.push(held.pop_all())
        self.saved = saved
        self.room = Room(saved, session.notices.add)
        # Those whose address can be shown to the pupils.
        self.adapters = [] if hosting.public_url else network.adapters_of(self._listener)
        self.is_private = not hosting.public_url and network.is_loopback(self._listener)

    @property
    def adapter(self) -> network.Adapter:
        chosen = (each for each in self.adapters if each.address == self.saved.shown_address)
        return next(chosen, self.adapters[0])

    @property
    def address(self) -> str:
        if not (url := self.saved.hosting.public_url):
            return self.adapter.url(self.saved.hosting.port)
        # Without its last slash, a path is not the folder that the page's links start from.
        return url if URL(url).path == "/" else f"{url.rstrip('/')}/"

    @property
    def link(self) -> str:
        return f"{self.address.rstrip('/')}/{self.saved.code}"

    @property
    def ascii_link(self) -> str:
        """The link as every scanner can read it."""
        return str(URL(self.link))

    async def show_next_address(self) -> None:
        following = (self.adapters.index(self.adapter) + 1) % len(self.adapters)
        self.saved.change(shown_address=self.adapters[following].address)

    async def start(self) -> None:
        runner = web.AppRunner(
            Server(self.room).application,
            access_log=None,
            keepalive_timeout=limits.IDLE_SECONDS,
            lingering_time=limits.IDLE_SECONDS,
            shutdown_timeout=limits.SECONDS_TO_FINISH,
        )
        await runner.setup()
        assert runner.server
        # Stopping undoes these from the last to the first.
        self._held.push_async_callback(self.room.close)
        self._held.push_async_callback(runner.cleanup)
        accepting = await _accept(self._listener, runner.server, self.saved)
        self._held.callback(accepting.close)
        self._held.callback(asyncio.create_task(self.room.keep_trying_to_save()).cancel)
        self._held.push_async_callback(self.room.let_pages_hear_the_end)
        await self.room.load()

    async def stop(self) -> None:
        await self._held.aclose()
