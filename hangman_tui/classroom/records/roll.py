"""Who is in a class: the pupils' names, and the changes that a teacher can make to the roll."""

from collections.abc import Iterable
from contextlib import closing
from itertools import count
from typing import NamedTuple

from msgspec import structs

from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.pupil_store import PupilStore
from hangman_tui.classroom.records.saved_class import SavedClass, delete_folder
from hangman_tui.library.cleaning import comparable_name, visible_name
from hangman_tui.notices import ClassError, Topic
from hangman_tui.storage.round import new_id

LONGEST_NAME = 30


def checked_name(typed: str) -> str:
    if not 0 < len(name := visible_name(typed)) <= LONGEST_NAME:
        raise ClassError(Topic.BAD_NAME, limit=LONGEST_NAME)
    return name


def name_key(name: str) -> str:
    """The same for one name however it is typed. The I of Işık is the capital of ı, and of i."""
    return comparable_name(name).replace("ı", "i")


def is_same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def numbered_if_taken(wanted: str, names: Iterable[str]) -> str:
    taken = set(map(name_key, names))
    numbered = (f"{wanted} ({n})" if n > 1 else wanted for n in count(1))
    return next(name for name in numbered if name_key(name) not in taken)


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: name_key(pupil.name))


def pupil_named(saved: SavedClass, name: str) -> Pupil | None:
    return next((pupil for pupil in saved.pupils if is_same_name(pupil.name, name)), None)


def _as_now(saved: SavedClass, pupil: Pupil) -> Pupil:
    """The pupil as the roll has them now, which may not be as a question showed them."""
    if not (found := saved.pupil_with_id(pupil.id)):
        raise ClassError(Topic.NO_SUCH_PUPIL, name=pupil.name)
    return found


def _with_changed(saved: SavedClass, pupil: Pupil, **fields: object) -> list[Pupil]:
    return [structs.replace(x, **fields) if x.id == pupil.id else x for x in saved.pupils]


def enrol(saved: SavedClass, name: str, token_hash: str) -> Pupil:
    """Add a new pupil. A name that is taken gets a number, and never another's seat."""
    name = numbered_if_taken(name, (pupil.name for pupil in saved.pupils))
    pupil = Pupil(new_id(), name, (token_hash,), order=new_id())
    saved.change(pupils=[*saved.pupils, pupil])
    return pupil


def add_browser(saved: SavedClass, pupil: Pupil, token_hash: str) -> None:
    hashes = tuple(dict.fromkeys([*_as_now(saved, pupil).token_hashes, token_hash]))
    saved.change(pupils=_with_changed(saved, pupil, token_hashes=hashes))


class Rename(NamedTuple):
    pupil: Pupil
    name: str

    @property
    def pupils(self) -> list[Pupil]:
        return [self.pupil]

    def apply(self, saved: SavedClass) -> None:
        pupil, name = _as_now(saved, self.pupil), checked_name(self.name)
        if (other := pupil_named(saved, name)) and other != pupil:
            raise ClassError(Topic.PUPIL_EXISTS, name=other.name)
        saved.change(pupils=_with_changed(saved, pupil, name=name))


class Merge(NamedTuple):
    """Two rows become one, with the rounds and the browsers of both."""

    pupil: Pupil
    into: Pupil

    @property
    def pupils(self) -> list[Pupil]:
        return [self.pupil, self.into]

    def apply(self, saved: SavedClass) -> None:
        gone, kept = _as_now(saved, self.pupil), _as_now(saved, self.into)
        # The rounds are copied first, so that a failure at any step loses none.
        with (
            closing(PupilStore(saved.folder_of(gone))) as source,
            closing(PupilStore(saved.folder_of(kept))) as target,
        ):
            target.add_rounds_of(source)
        pupils = _with_changed(saved, kept, token_hashes=kept.token_hashes + gone.token_hashes)
        saved.change(pupils=[pupil for pupil in pupils if pupil != gone])
        delete_folder(saved.folder_of(gone))


class Remove(NamedTuple):
    """A pupil is forgotten, with their moves in every lesson."""

    pupil: Pupil

    @property
    def pupils(self) -> list[Pupil]:
        return [self.pupil]

    def apply(self, saved: SavedClass) -> None:
        saved.change(pupils=[each for each in saved.pupils if each.id != self.pupil.id])
        delete_folder(saved.folder_of(self.pupil))


RollChange = Rename | Merge | Remove
