"""The people who play on this computer. Each has a folder of their own, a *profile*.

The first player's is the game's own folder, so someone who plays alone needs no further file.
The others are numbered folders in `players`. A name is only ever stored in `player.json`.
"""

import json
import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypedDict

from hangman_tui.files import read_json, unwritable, write_whole
from hangman_tui.library.cleaning import comparable_name, visible_name
from hangman_tui.notices import GameError, Notice, StorageError, Topic
from hangman_tui.storage.round import new_id

FORMAT = 1
LONGEST_NAME = 40
_FILE_NAME = "player.json"
_OTHERS, _REMOVED = "players", "removed-players"


class _File(TypedDict):
    format: int
    # It stays when the player is renamed, so that a backup still finds them.
    id: str
    # Empty for a first player who has not been given one.
    name: str
    # The player who was chosen last has the highest. A wrong clock would spoil a time.
    chosen: int


_NAMELESS = _File(format=FORMAT, id="", name="", chosen=0)


def is_same_name(one: str, other: str) -> bool:
    return comparable_name(one) == comparable_name(other)


def numbered_name(number: object) -> str:
    """It is not translated, so that --player means the same in every language."""
    return f"Player {number}"


class Profile(NamedTuple):
    """A player's folders. What `player.json` says is read anew, as another window may change it."""

    data: Path
    config: Path
    is_first: bool = False

    @property
    def settings_file(self) -> Path:
        return self.config / "settings.toml"

    def _read(self) -> _File | None:
        """None if the file is there, and cannot be read."""
        # The check spares a player who is alone the import of the reader.
        if not os.path.exists(path := self.data / _FILE_NAME):  # noqa: PTH110 - never raises
            return _NAMELESS
        with suppress(OSError, ValueError):
            return read_json(path, _File)
        return None

    def _stored(self) -> _File:
        return self._read() or _NAMELESS

    @property
    def damage(self) -> list[Notice]:
        """What to tell the player if their name cannot be read."""
        path = self.data / _FILE_NAME
        return [] if self._read() else [Notice(Topic.BAD_PLAYER, path=path, name=self.name)]

    @property
    def id(self) -> str:
        return self._stored()["id"]

    @property
    def given_name(self) -> str:
        return visible_name(self._stored()["name"])

    @property
    def name(self) -> str:
        """A player whose name is missing, or cannot be read, is called by their number."""
        return self.given_name or numbered_name(
            1 if self.is_first else visible_name(self.data.name)
        )

    @property
    def chosen(self) -> int:
        return self._stored()["chosen"]

    def write(self, *, name: str = "", id: str = "", chosen: int = 0) -> None:
        """Change what is given, and keep the rest."""
        old, path = self._stored(), self.data / _FILE_NAME
        if old["format"] > FORMAT:
            raise StorageError(Topic.NEWER_SETTINGS, path=path)
        identifier = id or old["id"] or new_id()
        new = _File(
            format=FORMAT, id=identifier, name=name or old["name"], chosen=chosen or old["chosen"]
        )
        write_whole(path, f"{json.dumps(new, ensure_ascii=False)}\n".encode())


class Profiles:
    def __init__(self, data: Path, config: Path) -> None:
        self.first = Profile(data, config, is_first=True)
        self.others_folder = data / _OTHERS

    def all(self) -> list[Profile]:
        """The first player, and then the others in the order in which they were added."""
        folders = []
        with suppress(OSError):
            folders = [path.parent for path in self.others_folder.glob(f"*/{_FILE_NAME}")]
        folders.sort(key=lambda folder: folder.name.zfill(9))
        return [self.first, *(Profile(folder, folder) for folder in folders)]

    @property
    def are_several(self) -> bool:
        return len(self.all()) > 1

    def last_chosen(self) -> Profile:
        return max(self.all(), key=lambda profile: profile.chosen)

    def remember(self, profile: Profile) -> None:
        # A damaged file may still hold the name, so only a new name replaces it.
        if (last := self.last_chosen()) != profile and not profile.damage:
            profile.write(chosen=last.chosen + 1)

    def named(self, name: str) -> Profile | None:
        wanted = visible_name(name)
        return next((each for each in self.all() if is_same_name(each.name, wanted)), None)

    def find(self, name: str) -> Profile:
        if not (profile := self.named(name)):
            names = ", ".join(f"“{each.name}”" for each in self.all())
            raise GameError(Topic.NO_SUCH_PLAYER, name=name, names=names)
        return profile

    def free_name(self, name: str) -> str:
        """The name, with a number if a player has it."""
        numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
        return next(x for x in numbered if not self.named(x)) if self.named(name) else name

    def checked_name(self, typed: str, of: Profile | None = None) -> str:
        """The name as it is stored. Raises a GameError if it is no name, or another player's."""
        if not 0 < len(name := visible_name(typed)) <= LONGEST_NAME:
            raise GameError(Topic.BAD_NAME, limit=LONGEST_NAME)
        if (namesake := self.named(name)) and namesake != of:
            raise GameError(Topic.PLAYER_EXISTS, name=namesake.name)
        return name

    def add(self, typed: str, identifier: str = "") -> Profile:
        name = self.checked_name(typed)
        # A removed player's number is not used again, as another window may still offer them.
        ever = [*self.others_folder.glob("*"), *(self.first.data / _REMOVED).glob("*")]
        folder = _new_folder(self.others_folder, len(ever) + 2)
        profile = Profile(folder, folder)
        profile.write(name=name, id=identifier)
        return profile

    def rename(self, profile: Profile, typed: str) -> None:
        profile.write(name=self.checked_name(typed, profile))

    def set_aside(self, profile: Profile, now: datetime) -> Path:
        """Move a player's folder out of the game's sight, and give its new place."""
        aside = self.first.data / _REMOVED / f"{now:%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"
        try:
            aside.parent.mkdir(exist_ok=True)
            return profile.data.rename(aside)
        except OSError as error:
            raise unwritable(profile.data, error) from error


def _new_folder(parent: Path, first: int) -> Path:
    """Make the first numbered folder that is free. Two windows cannot get the same one."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        for folder in (parent / str(number) for number in count(first)):
            with suppress(FileExistsError):
                folder.mkdir()
                return folder
    except OSError as error:
        raise unwritable(parent, error) from error
    raise AssertionError("the numbers never run out")
