"""A pupil's own game, as it runs in the process that the host starts for a connection."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.play import steps
from hangman_tui.play.flow import Flow
from hangman_tui.play.plan import Plan
from hangman_tui.play.series import Series
from hangman_tui.play.session import Session, local_now
from hangman_tui.progress.settings import FROM_LOCALE


class Visit(NamedTuple):
    """All that the host tells the process. None of it is a visitor's text."""

    folder: str
    ui_lang: str
    meanings: str
    class_ended: bool


class PupilFlow(Flow):
    """Its session lives in the pupil's folder, so it knows nothing of the teacher's files."""

    def __init__(self, visit: Visit) -> None:
        folder = Path(visit.folder)
        saved = SavedClass.load(folder.parent)
        rules, deck = saved.rules, saved.deck
        flags = rules.settings | {"ui_lang": visit.ui_lang}
        if rules.meanings == FROM_LOCALE:
            flags["meanings"] = visit.meanings
        session = Session(folder, folder, flags, Random(), local_now)
        plan = Plan(
            language=deck.language,
            deck=deck,
            lives=rules.lives,
            seed=rules.seed,
            rounds=rules.rounds,
            as_pupil=True,
        )
        super().__init__(session, plan)
        self._class_ended = visit.class_ended

    def begin(self) -> steps.Step:
        """Where the pupil was: in a round, at its score, or at the results."""
        # An unfinished round is the last, even if the host's clock has been set back.
        rounds = sorted(self.session.store.everything(), key=lambda played: not played.over)
        reached = rounds[-1] if rounds else None
        series = Series(self._flags, self.session.settings, self.session, reached)
        match = series.take_up(reached) if reached else None
        if self._class_ended or series.complete:
            return steps.ShowSummary(series)
        return self.play(series, match or series.deal())
