"""Play a few moves in the real application, and save its screen as docs/board.svg."""

import asyncio
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hangman_tui.library.deck import Entry
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.tui.app import HangmanApp


async def screenshot(home: Path) -> str:
    sitting = Sitting(home, home, {}, Random())
    book = Entry("Suç ve Ceza", "Fyodor Dostoyevski")
    deck = sitting.shelf.deck("tr", "novel")._replace(piles={"novel": [book]})
    app = HangmanApp(sitting, Plan(language="tr", deck=deck))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"aeikrş!ç")
        await pilot.pause()
        picture = app.export_screenshot(title="hangman-tui")
    # Without the web font, the picture fetches nothing.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    return picture.replace("<svg ", '<svg xml:space="preserve" ', 1)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        picture = asyncio.run(screenshot(Path(folder)))
    (Path(__file__).parent.parent / "docs" / "board.svg").write_text(picture, encoding="utf-8")
