"""A class while it is hosted: who has a seat, who may get one, and how far each pupil is."""

import asyncio
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256
from itertools import count

from hangman_tui.classroom import limits
from hangman_tui.classroom.results import Standing
from hangman_tui.classroom.saved_class import Pupil, SavedClass, delete_folder
from hangman_tui.classroom.seat import Closing, Seat
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import ClassError, Notice, StorageError, Topic
from hangman_tui.progress.round import Round, new_id

# How often a front end asks for the standings.
REFRESH_SECONDS = 0.5


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Room:
    def __init__(self, saved: SavedClass, tell: Callable[[Notice], object]) -> None:
        self.saved = saved
        self.seats: dict[Pupil, Seat] = defaultdict(Seat)
        # Once the teacher has ended the class, pupils only see their results.
        self.ended = False
        self._tell = tell
        self._rounds: dict[Pupil, list[Round]] = {}

    def pupil_with(self, token: str) -> Pupil | None:
        wanted = _hashed(token)
        return next((pupil for pupil in self.saved.pupils if pupil.token_hash == wanted), None)

    def check_door(self) -> None:
        """Raises if no further pupil can join."""
        if self.ended or not self.saved.door_open:
            raise ClassError(Topic.DOOR_CLOSED)
        if len(self.saved.pupils) >= (most := self.saved.hosting.max_pupils or limits.USUAL_PUPILS):
            raise ClassError(Topic.CLASS_FULL, limit=most)

    def join(self, typed: str, token: str) -> None:
        """A seat belongs to the token, so a name takes nobody's."""
        self.check_door()
        if not token:
            raise ClassError(Topic.NEEDS_COOKIES)
        name = unicodedata.normalize("NFC", printable(typed))
        if not 0 < len(name) <= limits.LONGEST_NAME:
            raise ClassError(Topic.BAD_NAME, limit=limits.LONGEST_NAME)
        taken = {pupil.name.casefold() for pupil in self.saved.pupils}
        numbered = (f"{name} ({n})" if n > 1 else name for n in count(1))
        name = next(each for each in numbered if each.casefold() not in taken)
        try:
            self.saved.change(pupils=[*self.saved.pupils, Pupil(new_id(), name, _hashed(token))])
        except StorageError as error:
            # The teacher's paths are not for a visitor to see.
            self._tell(error.notice)
            raise ClassError(Topic.CLASS_NOT_SAVING) from error

    async def remove(self, pupil: Pupil) -> None:
        """Forget the pupil's name and moves."""
        self.saved.change(pupils=[each for each in self.saved.pupils if each != pupil])
        await self.seats.pop(pupil, Seat()).vacate(Closing.REMOVED)
        delete_folder(self.saved.folder / pupil.id)

    async def end(self) -> None:
        """Each page connects again, and gets its results."""
        self.ended = True
        await self.empty(Closing.RESTART)

    async def empty(self, reason: Closing) -> None:
        await asyncio.gather(*(seat.vacate(reason) for seat in self.seats.values()))

    async def standings(self) -> list[Standing]:
        """In the order of joining."""
        notices: list[Notice] = []
        seats = {pupil: self.seats[pupil] for pupil in self.saved.pupils}
        for pupil, seat in seats.items():
            if seat.take_news():
                # In a thread, because the pupil's process may hold the store's lock.
                read = asyncio.to_thread(self.saved.rounds_of, pupil, notices.append)
                self._rounds[pupil] = await read
        for notice in notices:
            self._tell(notice)
        return [Standing(x, self._rounds.get(x, []), seat.occupied) for x, seat in seats.items()]
