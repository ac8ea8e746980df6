"""Memory over 1,000 rounds in a pty, as a ratio to the smallest Textual app."""

import sys
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import SMALLEST, Program

from hangman_tui import get_alphabet
from hangman_tui.game.order import shuffled
from hangman_tui.library.ids import CategoryId
from hangman_tui.library.shelf import Shelf

# The real program, except that it does not wait for a person to see each new screen.
IMPATIENT = """
import hangman_tui.tui.screens.score_dialog as score
import hangman_tui.tui.input_queue as keys, hangman_tui.tui.screens.base as screens
keys.ECHO_SECONDS = score.PAUSE_SECONDS = screens.DEAF_SECONDS = 0
from hangman_tui.cli import main
main()
"""

with TemporaryDirectory() as home:
    with Program(*SMALLEST, home=home) as app:
        app.until("ready")
        app.rest(0.5)
        yardstick = app.megabytes()
    animals = [entry.text for entry in Shelf(Path(home)).deck("en", CategoryId("animals")).entries]
    flags = ("--lang", "en", "--category", "animals", "--seed", "a")
    secrets = (word for cycle in count() for word in shuffled(animals, f"a\n{cycle}"))
    with Program(sys.executable, "-c", IMPATIENT, *flags, home=home) as game:
        for number, secret in enumerate(islice(secrets, 1000), 1):
            game.until("Guess a letter")
            game.send("".join(dict.fromkeys("q" + get_alphabet("en").keys_of(secret))))
            game.until("You won")
            game.send("y")
            if number % 200 == 0:
                used = game.megabytes()
                print(f"After {number:4} rounds: {used:.1f} MB, {used / yardstick:.2f}×")
