"""Launch, the statistics screen and practice, with 1, 10,000 and 100,000 stored rounds."""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from harness import GAME, Program
from sessions import series_of, session_in

from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.plan import Plan
from hangman_tui.library.bundled_lists import BOOK_PILES
from hangman_tui.library.ids import ALL_LISTS, CategoryId, Pile
from hangman_tui.study.study import close_session

COUNTS = (1, 10_000, 100_000)


def fill(home: Path, count: int) -> None:
    random = Random(1)
    session = session_in(home)
    match = series_of(Plan(language="en", category=CategoryId("novel")), session).deal()
    match.play(Move(Kind.GIVE_UP))
    entries = session.shelf.deck("en", ALL_LISTS).piles
    novels = len(entries[Pile("novel")])
    session.store.merge(
        match.round._replace(
            id=str(number),
            secret=(entry := random.choice(entries[pile := random.choice(list(entries))])).text,
            clue=entry.clue,
            pile=pile,
            for_study=pile not in BOOK_PILES,
            cycle=number // (novels * len(entries)) + 1,
            changed=f"2020-01-01T00:00:00.{number:06}+00:00",
            moves=tuple(Move(Kind.LETTER, key) for key in "etaoinshrd"),
            won=random.random() < 0.7,
            misses=random.randrange(7),
        )
        for number in range(count - 1)
    )
    start = time.process_time()
    close_session(session)
    print(f"{count:7} rounds: the schedule is built once in {time.process_time() - start:.1f} s")


def deal_times(home: Path) -> tuple[float, float]:
    """In ms: practice's first deal, and the median of the sitting's others, with each word won."""
    session, start, times = session_in(home), time.process_time(), []
    series = series_of(Plan("practice"), session)
    while not series.complete:
        match = series.deal()
        times.append((time.process_time() - start) * 1000)
        match.play(Move(Kind.ANSWER, match.round.secret))
        start = time.process_time()
    return times[0], median(times[1:])


def main(folder: Path) -> None:
    times: dict[int, list[tuple[float, ...]]] = {count: [] for count in COUNTS}
    for count in COUNTS:
        fill(folder / str(count) / "hangman-tui", count)
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 9):
        for count in COUNTS:
            home = str(folder / str(count))
            with Program(GAME, "--lang", "en", "--category", "novel", home=home) as game:
                board = game.until("6 lives")
            with Program(GAME, home=home) as game:
                menu = game.until("English")
                game.rest(0.8)
                game.send("s")
                times[count].append((menu, board, game.until("Best streak")))
    first = [median(column) for column in zip(*times[COUNTS[0]], strict=True)]
    for count in COUNTS:
        menu, board, stats = (median(column) for column in zip(*times[count], strict=True))
        launch = f"menu {menu / first[0]:.2f}×, board {board / first[1]:.2f}×"
        print(f"{count:7} rounds: {launch}, statistics {stats:.0f} ms")
    for count in COUNTS[1:]:
        first_deal, later = deal_times(folder / str(count) / "hangman-tui")
        print(f"{count:7} rounds: practice deals in {first_deal:.0f} ms, then {later:.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
