"""A pupil's tab in Chromium."""

import asyncio

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.classroom.visitors import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)
# Longer than page.js and page.css take two taps to be one.
PAUSE = 0.6
# The same, after a tap that spends a hint or turns the page.
LONG_PAUSE = 1.3


def phone(width=390, height=664):
    return {"viewport": {"width": width, "height": height}, "is_mobile": True, "has_touch": True}


class Tab:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self._pause = PAUSE
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error))

    async def join(self, link, name="Ana"):
        await self.page.goto(link)
        await self.page.locator("#name").fill(name)
        await self.page.keyboard.press("Enter")
        await self.page.locator("#keys").wait_for()
        await self.page.wait_for_load_state()
        await expect(self.page.locator("#shield")).to_be_hidden()

    def key(self, letter):
        return self.page.locator(f"[name=letter][value={letter}]")

    def button(self, text):
        return self.page.locator("button, summary", has_text=text).first

    async def middle(self, control):
        box = await control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def tap(self, text):
        """After a pause, as someone would who has read the page."""
        await self.button(text).wait_for()
        await asyncio.sleep(self._pause)
        await self.button(text).tap()
        self._pause = PAUSE if text in ("Whole answer", "Give up") else LONG_PAUSE

    async def expect(self, text):
        await expect(self.page.locator("main")).to_contain_text(text)

    async def cookie(self):
        (cookie,) = await self.page.context.cookies()
        return f"{cookie['name']}={cookie['value']}"

    async def resize(self, width, height):
        await self.page.set_viewport_size({"width": width, "height": height})

    async def accessibility_faults(self):
        await self.page.evaluate(
            "Promise.allSettled(document.getAnimations().map(x => x.finished))"
        )
        found = (await Axe().run(self.page)).response["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]
