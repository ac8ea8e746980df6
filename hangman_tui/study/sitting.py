"""One sitting of study: new words are met, then all are tested, and some come once more."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from itertools import islice
from random import Random
from typing import NamedTuple

from hangman_tui.game.plan import Plan
from hangman_tui.library.deck import Deck
from hangman_tui.notices import ListError
from hangman_tui.storage.days import day_of, days_of_study, streak
from hangman_tui.storage.round import Round
from hangman_tui.study.study import Study
from hangman_tui.study.word_queue import StudyWord, WordQueue

MOST_REVIEWS = 20
# Each new word brings several reviews, so they pause before a sitting is full.
_PILING_UP = 15
MORE_WORDS = 5
# A sitting has room for this many, or for as many as it may have new words.
_SECOND_TRIES = 5


class Position(NamedTuple):
    number: int
    of: int
    # Whether these count the second tries, which follow all of the first ones.
    is_second_try: bool


class FirstTry(NamedTuple):
    first_try: Round
    is_new: bool


class SittingReport(NamedTuple):
    """How a sitting went, and what comes after it."""

    tested: list[FirstTry]
    # The words that are still due: it had no room for them, or they were not recalled.
    carried_over: int
    reviews_tomorrow: int
    new_tomorrow: int
    streak: int
    has_more: bool
    # Whether new words were held back today, or will be tomorrow.
    is_paused: bool


def _mixed(new: list[StudyWord], reviews: list[StudyWord], random: Random) -> list[StudyWord]:
    """Shuffle them together. The new words never keep the order of their cards."""
    listed, words = new + reviews, {each.word for each in new}
    while True:
        random.shuffle(listed)
        if len(new) < 2 or [x.word for x in listed if x.word in words] != [x.word for x in new]:
            return listed


class Sitting:
    """The words of one sitting, in order. How far it has got follows from the finished rounds."""

    def __init__(self, plan: Plan, level: str, study: Study) -> None:
        self._queue = WordQueue(plan, level, study)
        self._session, self._schedule = study.session, study.schedule
        self._words: list[StudyWord] = []
        # Those whose cards have yet to be shown.
        self._to_meet: list[StudyWord] = []
        # Whether the day's new words are held back.
        self.is_paused = False

    @property
    def studied(self) -> Deck | None:
        return self._queue.studied

    def begin(self, most: int | None) -> None:
        """Choose the day's words. `most` is the number of rounds that a flag allows."""
        self._queue.restore_reached()
        self._fill([], most)

    def go_on_after(self, begun: Sequence[Round], most: int | None) -> None:
        """Take up a sitting that was left. Its rounds outlive their list."""
        try:
            self._fill(begun, most)
        except ListError:
            self._queue = self._queue.without_list()
            self._fill(begun, most)
        if day_of(begun[-1]) == self._session.study_day:
            # Its cards were all shown before its first round.
            self._to_meet = []

    def begin_with_a_few_more(self) -> None:
        """Choose a few new words, or else reviews that were carried over."""
        new = list(islice(self._queue.unseen(), MORE_WORDS))
        self._add(new, list(islice(self._queue.reviews(), MORE_WORDS - len(new))))

    def _fill(self, begun: Sequence[Round], most: int | None) -> None:
        queue, rounds = self._queue, {played.word: played for played in begun}
        self._words = list(map(queue.word_of, rounds.values()))
        is_begun_today = bool(begun) and day_of(begun[-1]) == self._session.study_day
        self.is_paused = is_begun_today and begun[-1].new_words_paused
        if len(begun) > len(rounds):
            # The second tries have begun, so every word has had its turn.
            return
        allowed = max(self._session.settings.new_words - queue.introduced_today(), 0)
        new = [x for x in islice(queue.unseen(), allowed) if x.word not in rounds]
        reviewed = sum(not self._is_new(played) for played in rounds.values())
        due = (each for each in queue.reviews() if each.word not in rounds)
        reviews = list(islice(due, MOST_REVIEWS))
        if not is_begun_today:
            self.is_paused = bool(new) and self._must_pause(len(reviews))
        new, reviews = [] if self.is_paused else new, reviews[: max(MOST_REVIEWS - reviewed, 0)]
        if most is not None:
            left = max(most - len(begun), 0)
            reviews = reviews[:left]
            new = new[: left - len(reviews)]
        self._add(new, reviews)

    def _must_pause(self, due: int) -> bool:
        """New words wait while reviews are piling up, or mostly failing."""
        return due > _PILING_UP or self._queue.is_mostly_failing()

    def _add(self, new: list[StudyWord], reviews: list[StudyWord]) -> None:
        self._to_meet = new
        self._words += _mixed(new, reviews, self._session.random)

    def take_cards(self) -> list[StudyWord]:
        """The new words, the first time that they are asked for."""
        cards, self._to_meet = self._to_meet, []
        return cards

    def left(self, finished: Sequence[Round]) -> list[StudyWord]:
        """The words that are still to be played, the next one first."""
        tries = Counter(played.word for played in finished)
        untried = [each for each in self._words if not tries[each.word]]
        return untried + [x for x in self._to_try_again(finished) if tries[x.word] == 1]

    def _to_try_again(self, finished: Sequence[Round]) -> list[StudyWord]:
        """The first few forgotten words. The others wait, so that a bad day stays short."""
        forgotten = {each.word for each in finished[: len(self._words)] if not each.recalled}
        most = max(_SECOND_TRIES, self._session.settings.new_words)
        return [each for each in self._words if each.word in forgotten][:most]

    def position_of(self, played: Round, finished: Sequence[Round]) -> Position:
        before = [each for each in finished if each.id != played.id]
        size = len(self._words)
        if len(before) < size:
            return Position(len(before) + 1, size, is_second_try=False)
        return Position(len(before) - size + 1, len(self._to_try_again(before)), is_second_try=True)

    def report(self, finished: Sequence[Round]) -> SittingReport:
        queue, session, today = self._queue, self._session, self._session.study_day
        first_tries = finished[: len(self._words)]
        tested = [FirstTry(played, self._is_new(played)) for played in first_tries]
        unseen = len(list(islice(queue.unseen(), max(session.settings.new_words, 1))))
        carried_over = len(queue.due(today))
        due_tomorrow = len(queue.due(today + timedelta(1)))
        new_tomorrow = min(unseen, session.settings.new_words)
        pauses_tomorrow = bool(new_tomorrow) and self._must_pause(due_tomorrow)
        return SittingReport(
            tested,
            carried_over,
            reviews_tomorrow=min(due_tomorrow, MOST_REVIEWS),
            new_tomorrow=0 if pauses_tomorrow else new_tomorrow,
            streak=streak(days_of_study(session.store), today),
            has_more=bool(unseen or carried_over),
            is_paused=self.is_paused or pauses_tomorrow,
        )

    def _is_new(self, played: Round) -> bool:
        """Whether it was first met today, or has yet to be."""
        schedule, direction = self._schedule, (played.language, played.reverse_of)
        if played.secret in schedule.introduced(*direction, self._session.study_day):
            return True
        return not played.over and played.secret not in schedule.seen(*direction)
