"""Hosts a class: holds its port and its lock, and runs its server."""

import logging
from contextlib import ExitStack, closing

from aiohttp import web

from hangman_tui.classroom import network
from hangman_tui.classroom.classes import lock
from hangman_tui.classroom.limits import SECONDS_TO_FINISH
from hangman_tui.classroom.room import Room
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.classroom.server import Server
from hangman_tui.play.plan import Hosting
from hangman_tui.play.session import Session

# A visitor's malformed request would otherwise print a traceback on the projector.
for _library in ("aiohttp", "textual-serve"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


class Host:
    def __init__(self, saved: SavedClass, chosen: Hosting, session: Session) -> None:
        """What `chosen` leaves open stays as it was last time. Raises if the port is busy."""
        hosting = saved.hosting._replace(
            **{name: value for name, value in chosen._asdict().items() if value is not None}
        )
        with ExitStack() as held:
            self._listener = network.listen(hosting.host or network.LOOPBACK, hosting.port)
            held.enter_context(self._listener)
            held.enter_context(closing(lock(saved)))
            port = self._listener.getsockname()[1]
            saved.change(hosting=hosting._replace(port=port), last_hosted=session.now())
            self._held = held.pop_all()
        self.saved = saved
        self.room = Room(saved, session.notices.add)
        self.address = hosting.public_url or network.address_of(self._listener)
        self.link = f"{self.address}/{saved.code}"
        self.is_private = not hosting.public_url and network.is_loopback(self._listener)
        self._runner: web.AppRunner | None = None

    async def start(self) -> None:
        application = Server(self.room).application
        self._runner = web.AppRunner(
            application, access_log=None, shutdown_timeout=SECONDS_TO_FINISH
        )
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener).start()

    async def stop(self) -> None:
        with self._held:
            if self._runner:
                await self._runner.cleanup()
