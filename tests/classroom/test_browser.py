"""In real Chromium. The page is a canvas, so its text is read from the WebSocket's frames."""

import asyncio
import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect
from yarl import URL

from hangman_tui.classroom import limits
from tests.classroom.visitors import PATIENCE, Watcher, eventually, moves
from tests.support import plan_for

PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 657}}
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
async def chromium(request):
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        give_up = pytest.fail if request.config.getoption("--require-chromium") else pytest.skip
        give_up("the browser tests need chromium on the PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        await browser.close()


class Tab(Watcher):
    def __init__(self, page):
        self.page, self.status = page, page.locator("#status")
        self.requests, self.errors = [], []
        self.reset(1, 1)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: self.requests.append(URL(request.url)))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("websocket", self._watch)

    def _watch(self, socket):
        size = URL(socket.url).query
        self.reset(int(size["width"]), int(size["height"]))
        socket.on("framereceived", lambda data: isinstance(data, bytes) and self.feed(data))

    async def join(self, link, name="Ana"):
        await self.page.goto(link)
        await self.page.locator("#name").fill(name)
        await self.page.keyboard.press("Enter")

    async def reload(self):
        self.reset(1, 1)
        await self.page.reload()

    async def tap(self, text):
        """On the lowest place where the text shows."""
        await self.expect(text)
        y, line = [(y, line) for y, line in enumerate(self.screen.display) if text in line][-1]
        box = await self.page.locator(".xterm-screen").bounding_box()
        await self.page.touchscreen.tap(
            box["x"] + box["width"] * (line.index(text) + len(text) / 2) / self.screen.columns,
            box["y"] + box["height"] * (y + 0.5) / self.screen.lines,
        )

    async def expect_keyboard(self, mode):
        await expect(self.page.locator("textarea:focus")).to_have_attribute("inputmode", mode)


async def new_tab(chromium, **options):
    return Tab(await (await chromium.new_context(**options)).new_page())


async def test_a_round_by_touch_on_a_phone_with_a_reload(chromium, school):
    host = await school.host(plan_for("kuş", language="tr", clue="bird", name="Ünite 4"))
    tab = await new_tab(chromium, locale="tr-TR", device_scale_factor=3, **PHONE)
    await tab.page.goto(host.address)
    await tab.page.get_by_label("kod").fill(host.saved.code)
    await tab.page.get_by_role("button").tap()
    await tab.page.get_by_label("Adın").fill("<b>Ayşe")
    await tab.page.get_by_role("button").tap()
    for letter in "ŞZ":
        await tab.tap(f"│ {letter} │")
    await tab.expect("[Ş]", "5 can")
    await tab.expect_keyboard("none")
    box = await tab.page.locator(".xterm-screen").bounding_box()
    assert 350 < box["x"] + box["width"] <= 390
    assert 620 < box["y"] + box["height"] <= 664
    pixels = await tab.page.locator("canvas.xterm-text-layer").evaluate("canvas => canvas.width")
    assert pixels == pytest.approx(3 * box["width"], abs=3)

    await tab.reload()
    await tab.expect("[Ş]", "·Z·", "5 can")
    await tab.tap("│ K │")
    await tab.tap("Cevap")
    await tab.expect_keyboard("text")
    for letter in ("[K]", "│ U │", "[Ş]"):
        await tab.tap(letter)
    await tab.expect("KUŞ")
    await tab.tap("Tamam")
    await tab.expect_dialog("Kazandın")
    await tab.expect_keyboard("none")
    await tab.tap("Özet")
    await tab.expect("Oynanan tur: 1/1", "kuş", "bird")
    assert (await tab.page.title(), tab.errors) == ("Adam Asmaca · <b>Ayşe", [])
    assert {str(url.origin()) for url in tab.requests} == {host.address}
    assert await moves(host) == {"<b>Ayşe": ["şzkKUŞ"]}


async def test_a_round_by_keyboard_with_a_reload_a_second_tab_and_a_pause(
    chromium, school, monkeypatch
):
    host = await school.host()
    tab = await new_tab(chromium, **LAPTOP)
    await tab.join(host.link)
    await tab.expect("6 lives")
    await tab.page.keyboard.type("az")
    await tab.expect("5 lives")
    await tab.reload()
    await tab.expect("[A]", "5 lives")

    second = Tab(await tab.page.context.new_page())
    await second.page.goto(host.link)
    await expect(tab.status).to_contain_text("another tab")
    await second.expect("5 lives")
    with monkeypatch.context() as briefly:
        briefly.setattr(limits, "IDLE_SECONDS", 0.2)
        await second.page.keyboard.type("b")
        await expect(second.status).to_contain_text("Paused")

    await tab.page.bring_to_front()
    await tab.status.click()
    await tab.expect("[B]")
    await tab.page.keyboard.type("dger")
    await tab.expect_dialog("You won")
    await tab.page.keyboard.press("y")
    await tab.expect("Rounds played: 1 of 1", "badger", "It digs.")
    assert (await moves(host), tab.errors) == ({"Ana": ["azbdger"]}, [])


async def test_the_page_comes_back_by_itself_when_a_killed_host_resumes(chromium, school, words):
    process = await school.serve("--words", words("badger"), "--port", 0)
    tab = await new_tab(chromium, **PHONE)
    await tab.join(school.link)
    await tab.tap("│ Z │")
    await tab.expect("5 lives")
    process.kill()
    await expect(tab.status).to_contain_text("Connecting again")
    await school.serve("--resume")
    await expect(tab.status).to_be_hidden()
    await tab.tap("│ Q │")
    await tab.expect("4 lives", "·Z·")


class Proxy:
    """Serves the class under /school/, and can lose its connections without a word."""

    def __init__(self, port):
        self._port = port
        self.pipes, self._websocket_pipes = [], []

    async def connect(self, from_browser, to_browser):
        from_host, to_host = await asyncio.open_connection("127.0.0.1", self._port)
        for ends in ((from_browser, to_host), (from_host, to_browser)):
            self.pipes.append((asyncio.create_task(self._pipe(*ends)), ends[1]))

    async def _pipe(self, reader, writer):
        while data := await reader.read(65536):
            if b"upgrade: websocket" in data.lower():
                self._websocket_pipes.append(asyncio.current_task())
            # A request outside the proxy's path is sent on to where there is nothing.
            request = re.sub(rb"^(GET|POST) /(?!school/)", rb"\1 /no/such/", data)
            writer.write(re.sub(rb"^(GET|POST) /school/", rb"\1 /", request))
        writer.close()

    def go_silent(self):
        for task in self._websocket_pipes:
            task.cancel()


async def test_behind_a_proxy_a_connection_that_goes_silent_is_replaced(chromium, school):
    host = await school.host()
    proxy = Proxy(host.saved.hosting.port)
    listener = await asyncio.start_server(proxy.connect, "127.0.0.1", 0)
    school.callback(listener.close)
    school.callback(lambda: [writer.close() for _task, writer in proxy.pipes])
    tab = await new_tab(chromium, **PHONE)
    await tab.page.clock.install()
    port = listener.sockets[0].getsockname()[1]
    await tab.join(f"http://127.0.0.1:{port}/school/{host.saved.code}")
    await tab.tap("│ Z │")
    await tab.expect("5 lives")
    silenced = tab.screen
    proxy.go_silent()
    await tab.page.clock.run_for(15_000)
    await eventually(lambda: tab.screen is not silenced)
    await tab.tap("│ Q │")
    await tab.expect("4 lives", "·Z·")

    await host.room.remove(*host.saved.pupils)
    await expect(tab.status).to_contain_text("removed you")
    await tab.status.tap()
    await expect(tab.page.get_by_label("Your name")).to_be_visible()
