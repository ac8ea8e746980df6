"""Plays without a front end, for the benchmarks that time the game itself."""

from pathlib import Path
from random import Random

from hangman_tui.flow.series import Series
from hangman_tui.game.plan import Plan
from hangman_tui.game.session import Session, local_now


def session_in(home: Path, level: str = "normal") -> Session:
    return Session(home, home, {"level": level}, Random(1), local_now)


def series_of(plan: Plan, session: Session) -> Series:
    return Series(plan, session.rules_for(plan), session)
