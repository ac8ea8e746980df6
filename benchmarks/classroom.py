"""A class of 200 on loopback, hosted on the teacher's screen, against one pupil alone."""

import asyncio
import re
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

import aiohttp
from harness import GAME, Program

from hangman_tui.classroom.records.results import stored_results
from hangman_tui.classroom.records.saved_class import SavedClass

PUPILS = int(sys.argv[1]) if sys.argv[1:] else 200
# Right and wrong letters, which leave the round unfinished.
SECRET, KEYS = "the quick brown fox jumps", "thequaickbrdownlfxjymp"
ALONE = 5
AS_THE_SCRIPT = {"X-Hangman": "1"}
WITH_256_FILES = ("/bin/sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh")


class Pupil:
    """Makes the requests that the page makes, without drawing anything."""

    def __init__(self, saved: SavedClass, http: aiohttp.ClientSession) -> None:
        self._address = f"http://127.0.0.1:{saved.hosting.port}"
        self._link = f"{self._address}/{saved.code}"
        self._http = http

    async def _get(self, path: str) -> bytes:
        return await (await self._http.get(f"{self._address}/{path}")).read()

    async def join(self) -> int:
        """Gives the bytes of the board and its files."""
        form = await (await self._http.get(self._link)).text()
        files = await asyncio.gather(*map(self._get, re.findall('"(static/[^"]+)"', form)))
        self._page = await (await self._http.post(self._link, data={"name": "Pupil"})).text()
        assert "6 lives" in self._page
        return len(self._page.encode()) + sum(map(len, files))

    async def _ask_for_news(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            await self._get("news.txt")
            await asyncio.sleep(2)

    async def play(self, moments: Random) -> list[float]:
        """A key a second. Gives the milliseconds from each to the page that shows it."""
        # Pupils do not press in step, so each has a moment of its own within the second.
        start, times = time.perf_counter() + 2 + moments.random(), []
        news = asyncio.create_task(self._ask_for_news(2 * moments.random()))
        for second, key in enumerate(KEYS):
            await asyncio.sleep(start + second - time.perf_counter())
            form = {"at": re.findall('name="at" value="([^"]+)"', self._page)[0], "letter": key}
            pressed = time.perf_counter()
            answer = await self._http.post(self._link, data=form, headers=AS_THE_SCRIPT)
            self._page = await answer.text()
            times.append((time.perf_counter() - pressed) * 1000)
        news.cancel()
        return times


class Lesson(NamedTuple):
    until_all_have_a_board: float
    keys: list[float]
    page_bytes: int


async def hold_a_lock(store: Path) -> None:
    await asyncio.sleep(5)
    with closing(sqlite3.connect(store)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        await asyncio.sleep(10)


async def lesson(saved: SavedClass, size: int) -> Lesson:
    """In a whole class, the first pupil's store is locked for a while. Her keys are not timed."""
    async with AsyncExitStack() as sessions:
        jars = (aiohttp.CookieJar(unsafe=True) for _pupil in range(size))
        opened = (aiohttp.ClientSession(cookie_jar=jar) for jar in jars)
        first, *others = [Pupil(saved, await sessions.enter_async_context(x)) for x in opened]
        start = time.perf_counter()
        page_bytes = await first.join()
        await asyncio.gather(*(pupil.join() for pupil in others))
        joined = (time.perf_counter() - start) * 1000
        moments = Random(1)
        playing = asyncio.gather(*(pupil.play(moments) for pupil in (first, *others)))
        if others:
            locked = SavedClass.load(saved.folder).pupils[-size]
            await hold_a_lock(saved.folder / locked.id / "rounds.sqlite")
        times = await playing
        return Lesson(joined, list(chain(*times[1:] or times)), page_bytes)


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
    flags = "--words", str(words), "--port", "0", "--max-pupils", str(PUPILS + ALONE)
    classes, done = Path(home, "hangman-tui", "classes"), Event()
    teacher = Program(*WITH_256_FILES, GAME, "serve", *flags, home=home)
    with teacher, ThreadPoolExecutor() as threads:
        teacher.until("0 pupils")
        threads.submit(watch, teacher, done)
        try:
            (saved,) = map(SavedClass.load, classes.iterdir())
            alone = [key for _run in range(ALONE) for key in asyncio.run(lesson(saved, 1)).keys]
            joined, keys, page_bytes = asyncio.run(lesson(saved, PUPILS))
            megabytes = teacher.megabytes("VmHWM")
        finally:
            done.set()
    for name, ours, yardstick in (
        (f"{PUPILS} boards / one launch, ms", joined, median(launches)),
        ("Key to page, median, ms", median(keys), median(alone)),
        ("Key to page, p95, ms", quantiles(keys, n=20)[-1], quantiles(alone, n=20)[-1]),
    ):
        print(f"{name:32}{ours:8.1f} /{yardstick:7.1f} = {ours / yardstick:.2f}")
    print(f"The slowest key: {max(keys):.0f} ms")
    print(f"The host's peak: {megabytes:.0f} MB")
    print(f"A first load: {page_bytes / 1000:.1f} KB")
    standings = stored_results(SavedClass.load(saved.folder), saved.lesson).standings
    kept = sum(len(played.moves) for each in standings for played in each.rounds)
    print(f"Moves kept: {kept} of {(PUPILS + ALONE) * len(KEYS)}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
