"""The mark book of a whole term, against one launch."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness import GAME, Program
from sessions import add_class, session_in

PUPILS, LESSONS, WORDS, RUNS = 30, 40, 10, 9
LAST_LINE = "Hardest words of the term"


def one_run(home: str) -> tuple[float, float, float]:
    with Program(GAME, "--lang", "en", "--category", "animals", home=home) as game:
        launch = game.until("6 lives")
    with Program(GAME, "classes", "marks", "7B", home=home) as command:
        printed = command.until(LAST_LINE)
    with Program(GAME, home=home) as game:
        for text, key in (("Hangman", "m"), ("Play with a class", "3"), ("40 lessons", "b")):
            game.until(text)
            game.rest(1)
            game.send(key)
        return launch, printed, game.until(LAST_LINE)


def main(home: str) -> None:
    session = session_in(Path(home, "hangman-tui"))
    add_class(session, "7B", pupils=PUPILS, lessons=LESSONS, words=WORDS)
    runs = [one_run(home) for _run in range(RUNS)]
    launch, printed, shown = map(median, zip(*runs, strict=True))
    for name, ours in (("classes marks, with its own launch", printed), ("On screen", shown)):
        print(f"{name:36}{ours:6.0f} ms / {launch:.0f} ms = {ours / launch:.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
