"""One pupil's way through the words of a class. Its methods may wait for the disk."""

from collections import Counter
from contextlib import suppress
from math import ceil
from random import Random

from hangman_tui.classroom.records.saved_class import Pupil, SavedClass
from hangman_tui.engine.errors import HangmanError
from hangman_tui.engine.state import Move
from hangman_tui.game.dealer import Dealer
from hangman_tui.game.match import Match, save
from hangman_tui.game.plan import Plan
from hangman_tui.game.rules import Rules
from hangman_tui.game.session import Session, local_now
from hangman_tui.notices import Notice, Topic
from hangman_tui.settings import AUTOMATIC
from hangman_tui.storage.round import Round


class PupilGame:
    """A pupil's rounds. Its session is in their folder, apart from the teacher's files."""

    def __init__(self, saved: SavedClass, pupil: Pupil) -> None:
        """Goes on from the pupil's stored rounds."""
        folder = saved.folder / pupil.id
        self._setup = setup = saved.setup
        self._deck = deck = saved.deck
        self._words = saved.words_for(pupil)
        self._session = Session(folder, folder, setup.settings, Random(), local_now)
        self._store = self._session.store
        plan = Plan(language=deck.language, deck=deck, lives=setup.lives, rounds=setup.rounds)
        self._dealer = Dealer(plan, Rules(setup.level, setup.easy_accents), self._session)
        self._was_damaged = any(folder.glob("*.damaged-*"))
        self._session.notices.deliver_to(self._note)

        # The finished rounds, and then the one in play, if any.
        self.rounds = self._without_surplus(self._store.everything())
        self.match = self._replayed(self.rounds[-1]) if self.rounds else None
        database = self._store.database
        # Playing without the stored rounds would deal the same words again.
        self.can_play = not (database.failure and database.loss is database.failure)
        # Reading the results leaves no file open. A failing store keeps its copy in memory.
        if self.is_saving or not self.can_play:
            self._store.close()

    def _without_surplus(self, stored: list[Round]) -> list[Round]:
        """Leaves out the rounds of a word beyond the most that a class of this length deals."""
        most = ceil(len(self._words) / len(self._deck.entries))
        left, counted = Counter({entry.text: most for entry in self._deck.entries}), list[Round]()
        for played in sorted(stored, key=lambda played: not played.over):
            if left[played.secret] and (not counted or counted[-1].over):
                left[played.secret] -= 1
                counted.append(played)
        return counted[: len(self._words)]

    def _replayed(self, played: Round) -> Match | None:
        """The round as a match. None if its moves no longer lead to its stored outcome."""
        with suppress(HangmanError):
            match = Match(played, self._dealer, self._session)
            return match if match.state.over == played.over else None
        return None

    def _note(self, notice: Notice) -> None:
        self._was_damaged |= notice.topic in (Topic.DAMAGED_STORE, Topic.BAD_ROUND)

    @property
    def is_saving(self) -> bool:
        return not self._store.database.failure

    @property
    def trouble(self) -> Notice | None:
        """What the teacher must know about this pupil's store."""
        failure = self._store.database.failure
        if failure and failure.topic is Topic.NOT_SAVING:
            return Notice(Topic.PUPIL_NOT_SAVING, cause=failure.values["cause"])
        return failure or (Notice(Topic.PUPIL_DAMAGED) if self._was_damaged else None)

    @property
    def complete(self) -> bool:
        return len(self.rounds) == len(self._words) and self.rounds[-1].over

    def deal(self, meanings: str) -> None:
        """The first word that the pupil has not had. `meanings` is the browser's language."""
        if self._setup.meanings == AUTOMATIC:
            self._session.preferences.override("meanings", meanings)
        left = [word.entry.text for word in self._words]
        for played in self.rounds:
            with suppress(ValueError):
                left.remove(played.secret)
        word = next(word for word in self._words if word.entry.text == left[0])
        dealt = self._dealer.from_deck(self._deck, word.entry, word.pile)
        self.match = Match(save(self._session, dealt, after=None), self._dealer, self._session)
        self.rounds = [*self.rounds, self.match.round]
        self._restore()

    def play(self, move: Move) -> None:
        assert self.match
        self.match.play(move)
        self.rounds = [*self.rounds[:-1], self.match.round]
        self._restore()

    def save_again(self) -> None:
        self._store.catch_up()
        self._restore()

    def close(self) -> None:
        """Try once more to save, and close the store. One that was deleted is written anew."""
        if self.rounds:
            self._store.merge(self.rounds)
        self._store.close()

    def _restore(self) -> None:
        """Write all rounds back to a store that was damaged or deleted during the lesson."""
        if self.is_saving and self._store.database.loss:
            self._store.merge(self.rounds)
