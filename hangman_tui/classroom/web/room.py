"""A class while it is hosted: who has a seat, who may get one, and how far each pupil is."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from itertools import count
from time import monotonic

from hangman_tui.classroom.records.results import Standing
from hangman_tui.classroom.records.saved_class import Pupil, SavedClass, delete_folder
from hangman_tui.classroom.web import limits
from hangman_tui.classroom.web.seat import Seat
from hangman_tui.library.cleaning import comparable_name, visible_name
from hangman_tui.notices import ClassError, Notice, StorageError, Topic
from hangman_tui.storage.round import new_id

# How often a front end asks for the standings.
REFRESH_SECONDS = 0.5
_SECONDS_BETWEEN_TRIES = 1.0
# So many stores can be locked at once before another pupil has to wait.
_THREADS = 16


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Room:
    def __init__(self, saved: SavedClass, tell: Callable[[Notice], object]) -> None:
        self.saved = saved
        self._tell = tell
        self._threads = ThreadPoolExecutor(_THREADS)
        self._seats = {each.token_hash: Seat(saved, each, self._threads) for each in saved.pupils}
        self._removed: set[str] = set()
        self._all_told_at = 0.0
        self._end_is_unsaved = False

    @property
    def anyone_here(self) -> bool:
        return any(seat.is_here for seat in self._seats.values())

    @property
    def is_saving(self) -> bool:
        return all(seat.is_saving for seat in self._seats.values())

    def standings(self) -> list[Standing]:
        """How each pupil is doing, in the order in which they joined."""
        return [seat.standing for seat in self._seats.values()]

    def seat_of(self, token: str) -> Seat | None:
        return self._seats.get(_hashed(token))

    def was_removed(self, token: str) -> bool:
        return _hashed(token) in self._removed

    def refusal(self) -> Notice | None:
        """Why no further pupil can join, if so."""
        most = self.saved.hosting.max_pupils or limits.USUAL_PUPILS
        if self.saved.ended:
            return Notice(Topic.CLASS_ENDED)
        if not self.saved.door_open:
            return Notice(Topic.DOOR_CLOSED)
        return Notice(Topic.CLASS_FULL, limit=most) if len(self._seats) >= most else None

    def join(self, typed: str, token: str) -> None:
        """Give the token a seat. A name that is taken gets a number, and never another's seat."""
        if refusal := self.refusal():
            raise ClassError(refusal.topic, **refusal.values)
        if not token:
            raise ClassError(Topic.NEEDS_COOKIES)
        wanted, pupils = visible_name(typed), self.saved.pupils
        if not 0 < len(wanted) <= limits.LONGEST_NAME:
            raise ClassError(Topic.BAD_NAME, limit=limits.LONGEST_NAME)
        taken = {comparable_name(pupil.name) for pupil in pupils}
        numbered = (f"{wanted} ({n})" if n > 1 else wanted for n in count(1))
        name = next(each for each in numbered if comparable_name(each) not in taken)
        pupil = Pupil(new_id(), name, _hashed(token), order=new_id())
        try:
            self.saved.change(pupils=[*pupils, pupil])
        except StorageError as error:
            # The teacher's paths are not for a visitor to see.
            self._tell(error.notice)
            raise ClassError(Topic.CLASS_NOT_SAVING) from error
        seat = self._seats[pupil.token_hash] = Seat(self.saved, pupil, self._threads)
        if name != wanted:
            seat.remark = Notice(Topic.NAME_NUMBERED, wanted=wanted, name=name)

    async def set_door(self, *, is_open: bool) -> None:
        self.saved.change(door_open=is_open)

    async def remove(self, pupil: Pupil) -> None:
        """Forget the pupil's name and moves."""
        self.saved.change(pupils=[each for each in self.saved.pupils if each != pupil])
        self._removed.add(pupil.token_hash)
        await self._seats.pop(pupil.token_hash).close()
        delete_folder(self.saved.folder / pupil.id)

    async def end(self) -> None:
        """Play stops even if that cannot be saved. It returns once no move is under way."""
        self.saved.ended = True
        self._all_told_at = monotonic() + limits.SECONDS_TO_TELL_ALL
        try:
            self.saved.save()
        except StorageError as error:
            self._end_is_unsaved = True
            self._tell(error.notice)
        await asyncio.gather(*(seat.finish_move() for seat in self._seats.values()))

    async def reopen(self) -> None:
        self.saved.change(ended=False)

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
