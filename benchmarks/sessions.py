"""Plays without a front end, for the benchmarks that time the game itself."""

from datetime import datetime
from pathlib import Path
from random import Random

from hangman_tui.play.plan import Plan
from hangman_tui.play.series import Series
from hangman_tui.play.session import Session


def session_in(home: Path, level: str = "normal") -> Session:
    return Session(home, home, {"level": level}, Random(1), lambda: datetime.now().astimezone())


def series_of(plan: Plan, session: Session) -> Series:
    return Series(plan, session.settings, session)
