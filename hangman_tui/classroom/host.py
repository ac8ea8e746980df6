"""Hosts a class: holds its port and its lock, and runs its server."""

import asyncio
import logging
import os
from contextlib import AsyncExitStack, ExitStack, closing

from aiohttp import web

from hangman_tui.classroom import connections, limits, network
from hangman_tui.classroom.classes import lock
from hangman_tui.classroom.room import Room
from hangman_tui.classroom.saved_class import Hosting, SavedClass
from hangman_tui.classroom.server import Server
from hangman_tui.play.session import Session

# With no handler, a malformed request or a lack of files would print a traceback on the projector.
if not os.environ.get("HANGMAN_TUI_DEBUG"):
    logging.getLogger().addHandler(logging.NullHandler())


class Host:
    def __init__(
        self, saved: SavedClass, chosen: Hosting, session: Session, *, reopen: bool = False
    ) -> None:
        """What `chosen` leaves open stays as it was last time. Raises if the port is busy."""
        with ExitStack() as held:
            if saved.is_stored:
                held.enter_context(closing(lock(saved)))
                # Another window may have hosted it since it was read.
                saved = SavedClass.load(saved.folder)
            hosting = saved.hosting._replace(
                **{name: value for name, value in chosen._asdict().items() if value is not None}
            )
            self._listener = network.listen(hosting.host or network.LOOPBACK, hosting.port)
            held.enter_context(self._listener)
            if not saved.is_stored:
                # Only now, so that a busy port leaves no folder behind.
                held.enter_context(closing(lock(saved)))
            saved.change(
                hosting=hosting._replace(port=self._listener.getsockname()[1]),
                last_hosted=session.now(),
                ended=saved.ended and not reopen,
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
        return self.saved.hosting.public_url or self.adapter.url(self.saved.hosting.port)

    @property
    def link(self) -> str:
        return f"{self.address}/{self.saved.code}"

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
        accepting = await connections.accept(self._listener, runner.server, self.saved)
        self._held.callback(accepting.close)
        self._held.callback(asyncio.create_task(self.room.keep_trying_to_save()).cancel)
        self._held.push_async_callback(self.room.let_pages_hear_the_end)
        await self.room.load()

    async def stop(self) -> None:
        await self._held.aclose()
