"""Memory over 1,000 rounds in a pty."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Program

# The real program, except that it does not wait for a person to see each new screen.
IMPATIENT = """
import hangman_tui.tui.input as keys, hangman_tui.tui.view as view
keys.ECHO_SECONDS = view.DEAF_SECONDS = 0
from hangman_tui.cli import main
main()
"""

with TemporaryDirectory() as home:
    words = Path(home, "one.txt")
    words.write_text("cat\n")
    with Program(sys.executable, "-c", IMPATIENT, "--words", str(words), home=home) as game:
        for number in range(1, 1001):
            game.until("Guess a letter")
            game.send("zcat")
            game.until("You won")
            game.send("y")
            if number % 200 == 0:
                print(f"After {number:4} rounds: {game.megabytes():.1f} MB")
