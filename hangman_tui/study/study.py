"""A player's study as a whole. The rest of the game reaches the schedule through this."""

from hangman_tui.game.session import Session
from hangman_tui.profiles import Profile
from hangman_tui.study.list_changes import ListChanges
from hangman_tui.study.schedule import Schedule, WordInStudy


class Study:
    """The schedule, and the changes to lists that it follows. All of its state is in the store."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.schedule = Schedule(session.store)
        self.list_changes = ListChanges(session, self.schedule)
        # A migration leaves this chore, because it cannot read the lists itself.
        if session.store.rows("SELECT 1 FROM chores"):
            session.notices.add(*self.list_changes.match_all())
            session.store.rows("DELETE FROM chores")

    def count_due(self) -> int:
        return self.schedule.count_due(self.session.study_day)

    def my_words(self) -> list[WordInStudy]:
        """The words that are in study, and then those that have left it."""
        return [*self.schedule.met(), *self.schedule.left()]


def close_session(session: Session) -> None:
    """Bring the schedule up to date, so that the next launch need not, and close the store."""
    if session.store.database.is_open:
        Study(session).schedule.catch_up()
    session.store.close()


def switch_player(session: Session, profile: Profile) -> None:
    """Close the present player's files, and go on with another's."""
    close_session(session)
    session.open(profile)
