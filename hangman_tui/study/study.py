"""A player's study as a whole. The rest of the game reaches the schedule through this."""

from datetime import date

from hangman_tui.game.session import Session
from hangman_tui.library.deck import Entry
from hangman_tui.library.levels import is_for_children
from hangman_tui.settings import KIDS
from hangman_tui.storage.round import Round, WordKey
from hangman_tui.study.list_changes import ListChanges
from hangman_tui.study.schedule import Schedule, WordInStudy


def _suits_a_child(played: Round | None) -> bool:
    if not played:
        return False
    entry = Entry(played.secret, english=played.english)
    return played.pile.is_own or is_for_children(entry, played.pile, played.language)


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

    def due(self, day: date, level: str) -> dict[WordKey, str]:
        """The due words, each with its last round's id. A child gets none of a grown-up's."""
        due, get = self.schedule.due(day).items(), self.session.store.get
        return {word: last for word, last in due if level != KIDS or _suits_a_child(get(last))}

    def count_due(self) -> int:
        if self.session.settings.level == KIDS:
            return len(self.due(self.session.study_day, KIDS))
        return self.schedule.count_due(self.session.study_day)

    def my_words(self) -> list[WordInStudy]:
        """The words that are in study, and then those that have left it."""
        return [*self.schedule.met(), *self.schedule.left()]


def close_session(session: Session) -> None:
    """Bring the schedule up to date, so that the next launch need not, and close the store."""
    if session.store.database.is_open:
        Study(session).schedule.catch_up()
    session.store.close()
