"""The first deal and the later ones, from lists of 50,000 and 500,000 six-letter words."""

import resource
import time
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from sessions import series_of, session_in

from hangman_tui import get_alphabet
from hangman_tui.game.plan import Plan
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import Origin, Pile

PLANS = {"unseeded": Plan(), "seeded": Plan(seed="6B"), "evil": Plan("evil")}


def deal_times(plan: Plan, size: int) -> tuple[float, float]:
    """In ms: the first deal, and the median of 30 more."""
    random, times = Random(1), []
    entries = [Entry("".join(random.choices(ascii_lowercase, k=6))) for _ in range(size)]
    deck = Deck("en", get_alphabet("en"), {Pile("words", Origin.FILE): entries}, "words")
    with TemporaryDirectory() as home:
        series = series_of(plan._replace(language="en", deck=deck), session_in(Path(home)))
        for _ in range(31):
            start = time.process_time()
            series.deal()
            times.append((time.process_time() - start) * 1000)
    return times[0], median(times[1:])


for name, plan in PLANS.items():
    (first, later), (big_first, big_later) = (deal_times(plan, n) for n in (50_000, 500_000))
    print(
        f"{name:9} first {first:5.0f} and {big_first:5.0f} ms;"
        f" later {later:.2f} and {big_later:.2f} ms = {big_later / later:.2f}×"
    )
print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
