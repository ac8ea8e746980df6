"""How long a review takes. Short English words, guessed in a fixed order, are the slowest."""

import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from sessions import series_of, session_in

from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.coach import review_round
from hangman_tui.game.plan import Plan
from hangman_tui.game.rules import LEVELS
from hangman_tui.library.ids import CategoryId, Pile

ORDER = "etaoinshrdlucmfwypvbgkqjxz"

with TemporaryDirectory() as folder:
    random, times = Random(1), []
    for level in LEVELS:
        session = session_in(Path(folder), level)
        deck = session.shelf.deck("en", CategoryId("everyday"))
        short = {Pile("everyday"): [entry for entry in deck.entries if len(entry.text) <= 6]}
        series = series_of(Plan(language="en", deck=deck._replace(piles=short)), session)
        for _ in range(20):
            match = series.deal()
            keys = iter(random.choice([ORDER, ORDER[::-1]]))
            while not match.state.over:
                match.play(Move(Kind.LETTER, next(keys)))
            start = time.process_time()
            review_round(match)
            times.append(time.process_time() - start)
    print(f"{len(times)} reviews: median {median(times):.2f} s, slowest {max(times):.2f} s")
