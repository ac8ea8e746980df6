"""A lesson while it is hosted: which browser has which seat, and how far each pupil is."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from time import monotonic

from hangman_tui.classroom.records import roll
from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.results import Results, Standing
from hangman_tui.classroom.records.roll import Remove, RollChange
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import limits
from hangman_tui.classroom.web.cookie import hashed
from hangman_tui.classroom.web.door import Admit, Door, Newcomer, TurnAway
from hangman_tui.classroom.web.seat import Seat
from hangman_tui.notices import ClassError, Notice, StorageError, Topic

# How often a front end asks for the standings.
REFRESH_SECONDS = 0.5
_SECONDS_BETWEEN_TRIES = 1.0
# So many stores can be locked at once before another pupil has to wait.
_THREADS = 16


class Room:
    def __init__(self, saved: SavedClass, tell: Callable[[Notice], object]) -> None:
        self.saved = saved
        self.door = Door(saved)
        self._tell = tell
        self._threads = ThreadPoolExecutor(_THREADS)
        # By the pupil's id, and by the hash of each token.
        self._seats: dict[str, Seat] = {}
        self._by_token: dict[str, Seat] = {}
        self._follow_the_roll()
        # The hashes of the tokens that have had their seat in this lesson, and may go back to it.
        self._sat_down: set[str] = set()
        self._all_told_at = 0.0
        self._end_is_unsaved = False

    def _follow_the_roll(self) -> None:
        pupils = self.saved.pupils
        self._seats = {
            x.id: self._seats.get(x.id) or Seat(self.saved, x, self._threads) for x in pupils
        }
        self._by_token = {each: self._seats[x.id] for x in pupils for each in x.token_hashes}

    @property
    def anyone_here(self) -> bool:
        return any(seat.is_here for seat in self._seats.values())

    @property
    def is_saving(self) -> bool:
        return all(seat.is_saving for seat in self._seats.values())

    def standings(self) -> list[Standing]:
        """How each pupil is doing, in the order in which they joined."""
        return [seat.standing for seat in self._seats.values()]

    def results(self) -> Results:
        return Results(self.saved.lesson, self.standings())

    # What a browser does. Its `tokens` are those of its cookie.

    def token_in_use(self, tokens: Sequence[str]) -> str:
        """The first that this class knows. Those before it are of other classes."""
        known = (x for x in tokens if hashed(x) in self._by_token or self.door.holds(hashed(x)))
        return next(known, tokens[0] if tokens else "")

    def pupil_of(self, token: str) -> Pupil | None:
        seat = self._by_token.get(hashed(token))
        return seat.pupil if seat else None

    def seat_of(self, token: str) -> Seat | None:
        """The seat that the token opens now."""
        return None if self.door.holds(hashed(token)) else self._by_token.get(hashed(token))

    def _with_words_left(self, tokens: Sequence[str], besides: Seat | None) -> Pupil | None:
        """A pupil of this browser for whom another seat would be a way to read the answers."""
        seats = list(filter(None, map(self.seat_of, tokens)))
        # The first is the browser's own. The others count only if they have begun this lesson.
        at_work = [seat for seat in seats if seat is seats[0] or seat.rounds]
        if self.saved.ended or besides in seats[:1]:
            return None
        return next((x.pupil for x in at_work if x is not besides and not x.is_done), None)

    def _leave(self, tokens: Sequence[str], for_token: str) -> None:
        """Note that the browser asks for that token's seat, and no longer waits for another."""
        self._sat_down.update([hashed(x) for x in tokens if self.seat_of(x)][:1])
        held = [hashed(x) for x in tokens if self.door.holds(hashed(x))]
        self.door.forget(held)
        # A seat that was only waited for must stay shut.
        self.door.send_away([x for x in held if x in self._by_token], Topic.TURNED_AWAY)
        self.door.forget([hashed(for_token)])

    def join(self, typed: str, token: str, tokens: Sequence[str] = ()) -> None:
        """Give the token a new seat, or let it wait for the teacher."""
        if refusal := self.door.refusal():
            raise ClassError.of(refusal)
        if not token:
            raise ClassError(Topic.NEEDS_COOKIES)
        name, after = roll.checked_name(typed), self._with_words_left(tokens, None)
        self._leave(tokens, token)
        newcomer = Newcomer(hashed(token), name, after=after)
        if after or not self.door.is_for_anyone:
            return self.door.hold(newcomer)
        try:
            return self._enrol(newcomer)
        except StorageError as error:
            # The teacher's paths are not for a visitor to see.
            self._tell(error.notice)
            raise ClassError(Topic.CLASS_NOT_SAVING) from error

    def go_back(self, token: str, tokens: Sequence[str]) -> None:
        """Let the browser take up a seat that it has had, or let it wait for the teacher."""
        seat = self._by_token[hashed(token)]
        after = None if hashed(token) in self._sat_down else self._with_words_left(tokens, seat)
        self._leave(tokens, token)
        if after:
            self.door.hold(Newcomer(hashed(token), seat.pupil.name, seat.pupil, after))

    def _enrol(self, newcomer: Newcomer) -> None:
        self.door.check_for_room()
        pupil = roll.enrol(self.saved, newcomer.name, newcomer.token_hash)
        self._follow_the_roll()
        if pupil.name != newcomer.name:
            remark = Notice(Topic.NAME_NUMBERED, wanted=newcomer.name, name=pupil.name)
            self._seats[pupil.id].remark = remark

    # What the teacher does.

    async def answer(self, answer: Admit | TurnAway) -> None:
        """Answer someone who waits. Raises if they no longer do, or if the class is full."""
        newcomer = answer.newcomer
        if newcomer not in self.door.waiting:
            raise ClassError(Topic.NOT_WAITING, name=newcomer.name)
        if isinstance(answer, TurnAway):
            return self.door.send_away([newcomer.token_hash], Topic.TURNED_AWAY)
        if answer.as_pupil:
            roll.add_browser(self.saved, answer.as_pupil, newcomer.token_hash)
            self._follow_the_roll()
        else:
            self._enrol(newcomer)
        self.door.forget([newcomer.token_hash])
        first = newcomer.after and self._seats.get(newcomer.after.id)
        if first and first is not self._by_token[newcomer.token_hash]:
            # On a shared computer the link opens for last week's pupil, who may be absent.
            await first.undo_opening()
            if not first.rounds:
                self._sat_down -= {x for x, seat in self._by_token.items() if seat is first}
        return None

    async def change_roll(self, change: RollChange) -> None:
        seats = [self._seats[pupil.id] for pupil in change.pupils if pupil.id in self._seats]
        if not (isinstance(change, Remove) or all(seat.is_saving for seat in seats)):
            raise ClassError(Topic.CHANGE_WAITS_FOR_SAVING)
        browsers = set(self._by_token)
        async with AsyncExitStack() as paused:
            for seat in seats:
                await paused.enter_async_context(seat.paused())
            try:
                change.apply(self.saved)
            finally:
                self._follow_the_roll()
                self.door.send_away(list(browsers - self._by_token.keys()), Topic.REMOVED)

    async def set_door(self, *, is_open: bool) -> None:
        self.saved.change(door_open=is_open)

    async def end(self) -> None:
        """Play stops even if that cannot be saved. It returns once no move is under way."""
        self.saved.ended = True
        self.door.forget_all_who_wait()
        self._all_told_at = monotonic() + limits.SECONDS_TO_TELL_ALL
        try:
            self.saved.save()
        except StorageError as error:
            self._end_is_unsaved = True
            self._tell(error.notice)
        await asyncio.gather(*(seat.finish_move() for seat in self._seats.values()))

    async def reopen(self) -> None:
        self.saved.change(ended=False)

    # What the host does.

    async def load(self) -> None:
        await asyncio.gather(*(seat.load() for seat in self._seats.values()))

    async def keep_trying_to_save(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            self._save_the_end()
            failing = asyncio.gather(*(x.load() for x in self._seats.values() if not x.is_saving))
            # A seat whose thread is at work must keep its turn, even if this task is cancelled.
            await asyncio.shield(failing)

    def _save_the_end(self) -> None:
        if self._end_is_unsaved:
            with suppress(StorageError):
                self.saved.save()
                self._end_is_unsaved = False

    async def let_pages_hear_the_end(self) -> None:
        if self.saved.ended and self.anyone_here:
            await asyncio.sleep(self._all_told_at - monotonic())

    async def close(self) -> None:
        self._save_the_end()
        await asyncio.gather(*(seat.close() for seat in self._seats.values()))
        self._threads.shutdown()
