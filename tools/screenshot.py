"""Play a few moves in the real application, and save the README's pictures in docs/."""

import asyncio
import re
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hangman_tui.flow.flow import Flow
from hangman_tui.game.plan import Plan
from hangman_tui.game.session import Session
from hangman_tui.library.deck import Entry
from hangman_tui.library.ids import CategoryId, Pile
from hangman_tui.tui.app import HangmanApp

DOCS = Path(__file__).parent.parent / "docs"
KEYS = {"menu": "", "board": "aeikrş!ç", "score": "aeikrş!çsuvcz"}


async def screenshot(home: Path, keys: str) -> str:
    flags = {"ui_lang": "en", "animation": False}
    session = Session(home, home, flags, Random(1), lambda: datetime.now(UTC))
    book = Entry("Suç ve Ceza", "Fyodor Dostoyevski")
    deck = session.shelf.deck("tr", CategoryId("novel"))._replace(piles={Pile("novel"): [book]})
    app = HangmanApp(Flow(session, Plan(language="tr", deck=deck) if keys else Plan()))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        await app.input.answered()
        await pilot.pause(0.5)
        picture = app.export_screenshot(title="hangman-tui", simplify=True)
    # Without the web font, the picture fetches nothing.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    return picture.replace("<svg ", '<svg xml:space="preserve" ', 1)


if __name__ == "__main__":
    for name, keys in KEYS.items():
        with TemporaryDirectory() as folder:
            picture = asyncio.run(screenshot(Path(folder), keys))
        (DOCS / f"{name}.svg").write_text(picture, encoding="utf-8")
