"""A class on loopback, and visitors who fill in its forms as a browser without scripts does."""

import asyncio
import html
import re
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp

from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.classes import class_for
from hangman_tui.classroom.records.new_lesson import new_lesson
from hangman_tui.classroom.records.results import stored_results
from hangman_tui.classroom.web.host import Host
from tests import support

PATIENCE = 45


async def eventually(condition, explain=str):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                await asyncio.sleep(0.02)
            return found
    raise AssertionError(f"waited in vain\n{explain()}")


class Visitor:
    """Has the last page that it was sent as `page`. Each request gives its status."""

    def __init__(self, link, http):
        self.link, self.http = link, http
        self.page = ""

    @property
    def address(self):
        return self.link.rpartition("/")[0]

    @property
    def text(self):
        main = self.page.partition("<main")[2]
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", f"<{main}")).split())

    def field(self, name):
        return html.unescape(re.search(f'name="{name}"[^>]*? value="([^"]*)"', self.page)[1])

    async def _request(self, method, url, **options):
        async with self.http.request(method, url, **options) as response:
            self.page = await response.text()
            return response.status

    async def get(self, url=None):
        return await self._request("GET", url or self.link)

    async def post(self, form, **options):
        return await self._request("POST", self.link, data=form, **options)

    async def join(self, name, **options):
        await self.get()
        return await self.post({"name": name}, **options)

    async def move(self, name, value=""):
        return await self.post({"at": self.field("at"), name: value})

    async def guess(self, letters):
        for letter in letters:
            await self.move("letter", letter)

    async def give_up(self):
        """Goes on to what comes next, and gives the answer."""
        await self.move("give_up")
        answer = html.unescape(re.search(r'class="unseen">Answer: (.*)</span>', self.page)[1])
        await self.move("next")
        return answer


class School(AsyncExitStack):
    """Closes whatever it has opened."""

    def __init__(self):
        super().__init__()
        self.session = support.session()

    async def host(self, plan=None, picture="gallows", level="normal", name="", **hosting):
        """A new lesson in this process, of the class with that name or of a new one."""
        self.session = support.session(picture=picture, level=level)
        plan = plan or support.plan_for("badger", clue="It digs.", name="Pets")
        saved, lesson = class_for(name, self.session), new_lesson(plan, self.session)
        return await self.host_again(saved, new=lesson, **{"port": 0, **hosting})

    async def host_again(self, saved, new=None, reopen=False, **hosting):
        host = Host(saved, Hosting(**hosting), self.session, new=new, reopen=reopen)
        await host.start()
        self.push_async_callback(host.stop)
        self.link = f"http://127.0.0.1:{host.saved.hosting.port}/{saved.code}"
        return host

    async def serve(self, *flags, stdin=asyncio.subprocess.DEVNULL, **options):
        """As a command, without a terminal."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "hangman_tui", "serve", *map(str, flags)),
            stdin=stdin,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            **options,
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

    async def pupil(self, name="Ana", **headers):
        """Who has joined, and has a board."""
        pupil = await self.visitor(**headers)
        assert await pupil.join(name) == 200
        return pupil


async def line_of(process):
    line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
    assert line, "the output has ended"
    return line.decode().rstrip()


async def lines_until(process, text):
    lines = [await line_of(process)]
    while text not in lines[-1]:
        lines.append(await line_of(process))
    return lines


async def command(process, typed, until):
    process.stdin.write(f"{typed}\n".encode())
    return "\n".join(await lines_until(process, until))


def stored_standings(saved):
    return stored_results(saved, saved.lesson).standings


def moves(standings):
    return {
        each.pupil.name: ["".join(move.text for move in played.moves) for played in each.rounds]
        for each in standings
    }
