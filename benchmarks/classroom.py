"""A class of 30 on loopback, hosted on the teacher's screen, against one pupil alone."""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

import aiohttp
import psutil
from harness import GAME, SMALLEST, Program

from hangman_tui.classroom.results import stored_standings
from hangman_tui.classroom.saved_class import SavedClass, load_all

PUPILS = int(sys.argv[1]) if sys.argv[1:] else 30
# Right and wrong letters, which leave the round unfinished.
SECRET, KEYS = "the quick brown fox jumps", "thequaickbrdownlfxjymp"
ALONE = 5


class Pupil:
    """Speaks to the host as the page does, without drawing anything."""

    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http = http

    async def join(self, saved: SavedClass) -> None:
        address = f"http://127.0.0.1:{saved.hosting.port}"
        link = f"{address}/{saved.code}"
        await (await self._http.get(link)).read()
        await (await self._http.post(link, data={"name": "Pupil"})).read()
        self._socket = await self._http.ws_connect(f"{link}/ws?width=43&height=33", origin=address)
        await self._until("6 lives")

    async def _until(self, *texts: str) -> None:
        seen = b""
        while not any(text.encode() in seen for text in texts):
            message = await self._socket.receive(timeout=60)
            seen += b"" if message.type is aiohttp.WSMsgType.TEXT else message.data

    async def play(self, delay: float) -> list[float]:
        """A key a second. Gives the milliseconds from each to the frame that shows it."""
        start, times = time.perf_counter() + delay, []
        for second, key in enumerate(KEYS):
            await asyncio.sleep(start + second - time.perf_counter())
            pressed = time.perf_counter()
            await self._socket.send_json(["stdin", key])
            await self._until(f"[{key.upper()}]", f"·{key.upper()}·")
            times.append((time.perf_counter() - pressed) * 1000)
        return times


async def lesson(saved: SavedClass, size: int) -> tuple[float, list[float], list[float]]:
    """The time until all have a board, the time of each key, and each process's megabytes."""
    async with AsyncExitStack() as sessions:
        jars = (aiohttp.CookieJar(unsafe=True) for _pupil in range(size))
        opened = (aiohttp.ClientSession(cookie_jar=jar) for jar in jars)
        pupils = [Pupil(await sessions.enter_async_context(each)) for each in opened]
        start = time.perf_counter()
        await asyncio.gather(*(pupil.join(saved) for pupil in pupils))
        joined = (time.perf_counter() - start) * 1000
        # Pupils do not press in step, so each has a moment of its own within the second.
        moments = Random(1)
        times = await asyncio.gather(*(pupil.play(2 + moments.random()) for pupil in pupils))
        games = [game for host in psutil.Process().children() for game in host.children()]
        return joined, list(chain(*times)), [game.memory_info().rss / 2**20 for game in games]


def watch(teacher: Program, done: Event) -> None:
    while not done.is_set():
        teacher.rest(0.2)


def main(home: str) -> None:
    words = Path(home, "pangram.txt")
    words.write_text(f"{SECRET}\n")
    launches = []
    for _run in range(ALONE):
        with Program(GAME, "--lang", "en", "--category", "animals", home=home) as game:
            launches.append(game.until("6 lives"))
    with Program(*SMALLEST, home=home) as app:
        app.until("ready")
        app.rest(0.5)
        smallest = app.megabytes()
    flags = "--words", str(words), "--port", "0", "--max-pupils", str(PUPILS + ALONE)
    classes, done = Path(home, "hangman-tui", "classes"), Event()
    with Program(GAME, "serve", *flags, home=home) as teacher, ThreadPoolExecutor() as threads:
        teacher.until("0 pupils")
        threads.submit(watch, teacher, done)
        try:
            (saved,) = load_all(classes, print)
            alone = [asyncio.run(lesson(saved, 1)) for _run in range(ALONE)]
            joined, times, megabytes = asyncio.run(lesson(saved, PUPILS))
            host = teacher.megabytes()
        finally:
            done.set()
    times_alone = [each for _joined, keys, _megabytes in alone for each in keys]
    for name, ours, yardstick in (
        (f"{PUPILS} boards / one launch, ms", joined, median(launches)),
        (f"{PUPILS} boards / one join, ms", joined, median(each[0] for each in alone)),
        ("Key to frame, median, ms", median(times), median(times_alone)),
        ("Key to frame, p95, ms", quantiles(times, n=20)[-1], quantiles(times_alone, n=20)[-1]),
        ("The largest pupil, MB", max(megabytes), smallest),
        ("The host, MB", host, smallest),
    ):
        print(f"{name:32}{ours:8.1f} /{yardstick:7.1f} = {ours / yardstick:.2f}")
    standings = stored_standings(load_all(classes, print)[0], print)
    kept = sum(len(played.moves) for each in standings for played in each.rounds)
    print(f"Moves kept: {kept} of {(PUPILS + ALONE) * len(KEYS)}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
