"""A class on loopback, and visitors who speak to it as its page does."""

import asyncio
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp
import psutil
import pyte
from yarl import URL

from hangman_tui.classroom.classes import new_class
from hangman_tui.classroom.host import Host
from hangman_tui.play.plan import Hosting
from hangman_tui.play.steps import HostClass
from hangman_tui.tui.screens.base import DEAF_SECONDS
from tests import support

PATIENCE = 45


async def eventually(condition, explain=str):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                await asyncio.sleep(0.02)
            return found
    raise AssertionError(f"waited in vain\n{explain()}")


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def games(host_process=None):
    """The pupils' processes, the oldest first."""
    found = []
    for child in psutil.Process(host_process).children():
        with suppress(psutil.Error):
            found += [child] * ("hangman_tui.cli.pupil" in child.cmdline())
    return sorted(found, key=lambda child: child.create_time())


class Watcher:
    """Reads what a pupil's game draws, as the browser's terminal would."""

    def reset(self, width, height):
        self.screen = pyte.Screen(width, height)
        self._stream = pyte.ByteStream(self.screen)
        self.received = b""

    def feed(self, data):
        self.received += data
        self._stream.feed(data)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def expect(self, *texts):
        await eventually(lambda: all(text in self.text for text in texts), lambda: self.text)

    async def expect_dialog(self, *texts):
        await self.expect(*texts)
        await asyncio.sleep(DEAF_SECONDS + 0.1)


class Visitor(Watcher):
    def __init__(self, link, http):
        self.link, self.http = link, http
        self.origin = str(URL(link).origin())

    async def get(self, path=""):
        async with self.http.get(self.link + path) as response:
            return response.status, await response.text()

    async def join(self, name, **options):
        await self.get()
        async with self.http.post(self.link, data={"name": name}, **options) as response:
            return response.status, await response.text()

    async def connect(self, width=80, height=24, origin=None):
        origin = self.origin if origin is None else origin or None
        url = f"{self.link}/ws?width={width}&height={height}"
        self.socket = await self.http.ws_connect(url, origin=origin)
        self.reset(int(width), int(height))
        self._reader = asyncio.create_task(self._read(self.socket))
        return self

    async def _read(self, socket):
        async for message in socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.feed(message.data)

    async def refusal(self, **options):
        """The status with which the WebSocket is refused."""
        try:
            await self.connect(**options)
        except aiohttp.WSServerHandshakeError as error:
            return error.status
        return None

    async def press(self, keys):
        await self.socket.send_json(["stdin", keys])

    async def closed(self):
        await asyncio.wait_for(self._reader, PATIENCE)
        return self.socket.close_code


class School(AsyncExitStack):
    """Closes whatever it has opened."""

    async def host(self, plan=None, **hosting):
        """In this process."""
        self.session = session = support.session()
        plan = plan or support.plan_for("badger", clue="It digs.", name="Pets")
        saved = new_class(HostClass(plan, session.settings), session)
        host = Host(saved, Hosting(port=0, **hosting), session)
        await host.start()
        self.push_async_callback(host.stop)
        self.link = f"http://127.0.0.1:{saved.hosting.port}/{saved.code}"
        return host

    async def serve(self, *flags):
        """As a command, without a terminal."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "hangman_tui", "serve", *map(str, flags)),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

        async def stop():
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

        self.push_async_callback(stop)
        self.link = (await line_of(process)).split()[-1]
        return process

    async def visitor(self, link=None, **headers):
        # Without `unsafe`, the jar takes no cookie from an IP address.
        http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True), headers=headers)
        return Visitor(link or self.link, await self.enter_async_context(http))

    async def pupil(self, name="Ana", first="lives", **headers):
        """Who has joined, and has a board."""
        pupil = await self.visitor(**headers)
        assert (await pupil.join(name))[0] == 200
        await pupil.connect()
        await pupil.expect(first)
        return pupil


async def line_of(process):
    return (await asyncio.wait_for(process.stdout.readline(), PATIENCE)).decode().rstrip()


async def moves(host):
    """Each pupil's moves, as they are stored."""
    return {
        each.pupil.name: ["".join(move.text for move in played.moves) for played in each.rounds]
        for each in await host.room.standings()
    }
