"""Launch, keys, changes of screen and memory, as ratios to the smallest Textual app."""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness import GAME, SMALLEST, Program

RUNS = int(sys.argv[1]) if sys.argv[1:] else 21
KEYS = "thequickbrow"
IDLE_SECONDS = 20


def main(home: str) -> None:
    pangram = Path(home, "pangram.txt")
    pangram.write_text("the quick brown fox jumps\n")
    # A climb repeats no word, and these all take the same keys.
    pangrams = Path(home, "pangrams.txt")
    pangrams.write_text("".join(f"the quick brown fox jumps {x}\n" for x in ("in", "on", "out")))
    ours: dict[str, list[float]] = defaultdict(list)
    theirs: dict[str, list[float]] = defaultdict(list)
    board = (GAME, "--lang", "en", "--category", "novel")
    for _ in range(RUNS):
        with Program(*SMALLEST, home=home) as app:
            launch = app.until("ready")
            for key in KEYS:
                app.rest(0.06)
                app.send(key)
                theirs["Key to paint, ms"].append(app.until(f"pressed {key}"))
            theirs["Memory with --words, MB"].append(app.megabytes())
        for name, command, text in (
            ("Launch to the menu, ms", (GAME,), "English"),
            ("Launch to a board, ms", board, "6 lives"),
            ("Plain, launch to a prompt, ms", (GAME, "--plain"), "Your choice"),
        ):
            with Program(*command, home=home) as game:
                ours[name].append(game.until(text))
                theirs[name].append(launch)
        with Program(GAME, "--words", str(pangram), home=home) as game:
            game.until("6 lives")
            for key in KEYS:
                game.rest(0.06)
                game.send(key)
                ours["Key to paint, ms"].append(game.until(f"[{key.upper()}]"))
            ours["Memory with --words, MB"].append(game.megabytes())
            game.send("nfxjmps")
            game.until("You won")
            # The dialog is timed when it opens again, and so is the board.
            for _again in range(2):
                game.rest(1.3)
                game.send("y")
                ours["The next round, ms"].append(game.until("Guess a letter"))
                game.send(KEYS + "nfxjmp")
                game.rest(0.6)
                game.send("s")
                ours["The score dialog, ms"].append(game.until("You won"))
        with Program(GAME, "--words", str(pangrams), "--mode", "climb", home=home) as game:
            game.until("10 lives")
            for _word in range(2):
                game.send(KEYS + "nfxjmps")
                game.until("You won")
                game.rest(1.3)
                game.send("1")
                ours["The next word of a climb, ms"].append(game.until("Guess a letter"))
    for name in ("The next round, ms", "The next word of a climb, ms", "The score dialog, ms"):
        theirs[name] = theirs["Key to paint, ms"]
    for name in ours:
        mine, yardstick = median(ours[name]), median(theirs[name])
        print(f"{name:32}{mine:7.1f} /{yardstick:7.1f} = {mine / yardstick:.2f}")

    with Program(*board, home=home) as game:
        game.rest(2)
        before = game.cpu_seconds()
        game.rest(IDLE_SECONDS)
        print(f"Idle CPU: {(game.cpu_seconds() - before) / IDLE_SECONDS:.2%}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
