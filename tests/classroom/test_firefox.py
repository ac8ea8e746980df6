"""The pupils' page in Firefox. Playwright cannot drive Debian's, so this speaks WebDriver BiDi."""

import asyncio
import json
from contextlib import suppress

import aiohttp
import pytest

from tests.classroom.tabs import LONG_PAUSE
from tests.classroom.visitors import PATIENCE, lines_until, moves
from tests.support import plan_for

ENTER = "\ue007"


class Firefox:
    def __init__(self, socket):
        self._socket = socket

    async def call(self, method, **params):
        await self._socket.send_json({"id": 1, "method": method, "params": params})
        return await self._socket.receive_json(timeout=PATIENCE)

    async def open(self, url):
        await self.call("session.new", capabilities={})
        self.tab = (await self.call("browsingContext.create", type="tab"))["result"]["context"]
        size = {"width": 390, "height": 664}
        await self.call("browsingContext.setViewport", context=self.tab, viewport=size)
        await self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    async def evaluate(self, expression):
        """None while a page is loading."""
        answer = await self.call(
            "script.evaluate",
            expression=f"JSON.stringify({expression})",
            target={"context": self.tab},
            awaitPromise=False,
        )
        return json.loads(answer.get("result", {}).get("result", {}).get("value", "null"))

    async def expect(self, text):
        async with asyncio.timeout(PATIENCE):
            while text not in (await self.evaluate("document.body.textContent") or ""):
                await asyncio.sleep(0.05)
        await asyncio.sleep(LONG_PAUSE)

    async def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        await self.call("input.performActions", context=self.tab, actions=[source])

    async def type(self, keys):
        await self._perform("key", [{"type": x, "value": k} for k in keys for x in _KEY_PRESS])

    async def click(self, selector):
        box = await self.evaluate(f"document.querySelector('{selector}').getBoundingClientRect()")
        move = {"type": "pointerMove", "x": int(box["x"]) + 9, "y": int(box["y"]) + 9}
        await self._perform("pointer", [move, *({"type": x, "button": 0} for x in _CLICK)])


_KEY_PRESS = ("keyDown", "keyUp")
_CLICK = ("pointerDown", "pointerUp")


@pytest.fixture
async def firefox(browser_program, tmp_path):
    process = await asyncio.create_subprocess_exec(
        browser_program("firefox-esr", "firefox"),
        *("--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        address = (await lines_until(process, "BiDi listening on"))[-1].split()[-1]
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/session") as socket:
            yield Firefox(socket)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.communicate()


async def test_a_class_by_keyboard_and_mouse(firefox, school):
    host = await school.host(plan_for("kuş", language="tr", clue="bird", name="Ünite", rounds=2))
    await firefox.open(host.link)
    await firefox.click("#name")
    await firefox.type(f"Ana{ENTER}")
    await firefox.expect("6 lives")
    assert await firefox.evaluate("document.documentElement.scrollHeight") == 664
    await firefox.click("[value=z]")
    await firefox.type("şuk")
    await firefox.expect("You won")
    await firefox.type(ENTER)
    await firefox.expect("Round 2 of 2")
    await firefox.click("#answering summary")
    await firefox.type("ku")
    await firefox.click("[value=ş]")
    await firefox.click("#answer-form .primary")
    await firefox.expect("My results")
    await host.room.end()
    await firefox.expect("2 won, 0 lost")
    assert moves(host.room.standings()) == {"Ana": ["zşuk", "kuş"]}
