"""A month of study with missed days, played by a learner who sometimes forgets."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from hangman_tui.engine.state import Kind, Move
from hangman_tui.play.plan import Plan
from hangman_tui.play.series import Series
from hangman_tui.play.session import Session

DAYS = 30
MISSED = {5, 6, 12, 18, 19, 20, 26}
LEARNERS = 20
FIRST_DAY = datetime(2026, 3, 1, 18).astimezone()


def sit(home: Path, day: int, recall: float, random: Random) -> tuple[int, int, int]:
    """How many words and rounds the sitting has, and how many reviews it carries over."""
    moments = (FIRST_DAY + timedelta(day, seconds) for seconds in range(10_000))
    session = Session(home, home, {}, random, lambda: next(moments))
    series = Series(Plan("study", "de", "first-words"), session.settings, session)
    while not series.complete:
        match = series.deal()
        knows = random.random() < recall
        match.play(Move(Kind.ANSWER, match.round.secret) if knows else Move(Kind.GIVE_UP))
    assert series.sitting
    report = series.sitting.report(series.results)
    session.close()
    return len(report.tested), len(series.results), report.carried_over


for recall in (0.95, 0.85, 0.7):
    months = []
    for learner in range(LEARNERS):
        with TemporaryDirectory() as home:
            random = Random(learner)
            months.append(
                [sit(Path(home), n, recall, random) for n in range(DAYS) if n not in MISSED]
            )
    words, rounds, _carried = zip(*(sitting for month in months for sitting in month), strict=True)
    left = median(month[-1][2] for month in months)
    print(
        f"{recall:.0%} recalled: median {median(rounds):.0f} rounds; longest {max(rounds)} rounds,"
        f" of {max(words)} words; {left:.0f} reviews left over at the end"
    )
