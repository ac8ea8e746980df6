"""`words import` on 10,000 and 100,000 entries, against the time that Textual takes to start."""

import sys
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from harness import SMALLEST, Program

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.importing import writers

FORMATS = ("dashes.txt", "comma.csv", "records.json", "words.kvtml", "book.xlsx", "book.ods")
# Stays alive after the work, so that its peak memory can be read.
IMPORT = "from hangman_tui.cli import main; main(); input()"


def main(home: str) -> None:
    random = Random(1)
    words = ["".join(random.choices(ascii_lowercase + "şğı", k=8)) for _ in range(100_000)]
    pairs = [(word, f"a clue for number {number}") for number, word in enumerate(words)]
    for name in FORMATS:
        for count in (10_000, 100_000):
            content = {**writers.TEXTS, **writers.WORKBOOKS}[name](pairs[:count])
            path = Path(home, name)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            command = (sys.executable, "-c", IMPORT, "words", "import", str(path), "--replace")
            times, starts = [], []
            for _ in range(3):
                with Program(*SMALLEST, home=home) as app:
                    starts.append(app.until("ready"))
                with Program(*command, home=home) as game:
                    times.append(game.until(f"{count} entries"))
                    peak = game.megabytes("VmHWM")
            ratio = median(times) / median(starts)
            print(f"{path.suffix:7}{count:7}{median(times):7.0f} ms {ratio:5.1f}× {peak:5.0f} MB")


with TemporaryDirectory() as folder:
    main(folder)
