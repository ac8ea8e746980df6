"""A class as it is stored: `class.json`, and beside it a folder of rounds for each pupil."""

import shutil
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Self

from hangman_tui.classroom.records import class_file
from hangman_tui.classroom.records.class_file import ClassFile, Hosting, Pupil
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.files import unwritable
from hangman_tui.notices import StorageError, Topic


@dataclass
class SavedClass:
    folder: Path
    # Empty until the teacher gives it one.
    name: str
    code: str
    last_hosted: datetime
    hosting: Hosting = field(default_factory=Hosting)
    pupils: list[Pupil] = field(default_factory=list)
    # The oldest first. A class has none only until it is first hosted, which stores it.
    lessons: list[Lesson] = field(default_factory=list)
    door_open: bool = True
    # Whether the latest lesson has ended. The others all have.
    ended: bool = False
    # Which of this computer's addresses the teacher has chosen to show, if any.
    shown_address: str = ""

    @property
    def id(self) -> str:
        return self.folder.name.rpartition("-")[2]

    @property
    def lesson(self) -> Lesson:
        """The latest, which is the only one that can be played."""
        return self.lessons[-1]

    @property
    def label(self) -> str:
        return self.name or self.lesson.title

    @property
    def is_stored(self) -> bool:
        return bool(self.lessons)

    def has_ended(self, lesson: Lesson) -> bool:
        return self.ended or lesson.id != self.lesson.id

    @property
    def _secrets(self) -> set[str]:
        return set() if self.ended else {x.text.casefold() for x in self.lesson.deck.entries}

    def is_still_secret(self, word: str) -> bool:
        """Whether a word is one of a lesson that has not ended."""
        return word.casefold() in self._secrets

    def shares_a_secret(self, lesson: Lesson) -> bool:
        return not self._secrets.isdisjoint(x.text.casefold() for x in lesson.deck.entries)

    def folder_of(self, pupil: Pupil) -> Path:
        return self.folder / pupil.id

    def pupil_with_id(self, identifier: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils if pupil.id == identifier), None)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            stored = class_file.read(folder)
            lessons = list(map(Lesson.from_stored, stored.lessons))
        except (OSError, ValueError) as error:
            raise StorageError(Topic.DAMAGED_CLASS, path=folder) from error
        return cls(
            folder,
            stored.name,
            stored.code,
            stored.last_hosted,
            stored.hosting,
            stored.pupils,
            lessons,
            stored.door_open,
            stored.ended,
            stored.shown_address,
        )

    def save(self) -> None:
        stored = ClassFile(
            format=class_file.FORMAT,
            name=self.name,
            code=self.code,
            last_hosted=self.last_hosted,
            door_open=self.door_open,
            ended=self.ended,
            shown_address=self.shown_address,
            hosting=self.hosting,
            pupils=self.pupils,
            lessons=[lesson.to_stored() for lesson in self.lessons],
        )
        class_file.write(self.folder, stored)

    def change(self, **fields: object) -> None:
        """Change these fields and save them. If the file cannot be written, nothing changes."""
        replace(self, **fields).save()  # type: ignore[arg-type]
        vars(self).update(fields)


def delete_folder(folder: Path) -> None:
    try:
        with suppress(FileNotFoundError):
            shutil.rmtree(folder)
    except OSError as error:
        raise unwritable(folder, error) from error
