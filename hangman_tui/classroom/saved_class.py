"""A class as it is stored: `class.json`, and beside it a folder of rounds for each pupil."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar, get_type_hints

from hangman_tui.files import write_whole
from hangman_tui.game.order import Draw, SeededOrder, shuffled
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import Pile
from hangman_tui.library.languages import get_alphabet
from hangman_tui.notices import Notice, StorageError, Topic
from hangman_tui.settings import VALUES
from hangman_tui.storage.round import is_safe

FORMAT = 3
_FILE_NAME = "class.json"

Record = TypeVar("Record", bound=tuple[Any, ...])


class ClassSetup(NamedTuple):
    """The same for every pupil."""

    seed: str
    rounds: int
    lives: int
    level: str
    easy_accents: bool
    picture: str
    meanings: str

    @property
    def settings(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if name in VALUES}


class Hosting(NamedTuple):
    """How a class is served. None leaves a choice open."""

    host: str | None = None
    port: int | None = None
    public_url: str | None = None
    max_pupils: int | None = None


class Pupil(NamedTuple):
    # It names the pupil's folder, and is the host's choice.
    id: str
    name: str
    # Of the token in the pupil's browser.
    token_hash: str
    # The seed of the order in which this pupil gets the words.
    order: str = ""


def _text(value: object) -> str:
    if not (isinstance(value, str) and is_safe(value)):
        raise ValueError(value)
    return value


def _record(kind: type[Record], fields: dict[str, Any]) -> Record:
    for name, expected in get_type_hints(kind).items():
        if not (isinstance(fields[name], expected) and is_safe(str(fields[name]))):
            raise ValueError(name)
    return kind(**fields)


def _stored_entry(entry: Entry) -> dict[str, str]:
    """A round takes the gender from the written form, so the format has no field for it."""
    return {name: value for name, value in entry._asdict().items() if name != "gender"}


def _entry(stored: dict[str, Any]) -> Entry:
    return _record(Entry, {**stored, "gender": ""})


def _from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    pupils = [{**pupil, "order": ""} for pupil in stored["pupils"]]
    return {**stored, "format": 2, "ended": False, "shown_address": "", "pupils": pupils}


def _from_format_2(stored: dict[str, Any]) -> dict[str, Any]:
    return {**stored, "format": 3, "words": {**stored["words"], "fitting": []}}


@dataclass
class SavedClass:
    folder: Path
    title: str
    code: str
    # Only the words that the class plays, so that it outlives its list.
    deck: Deck
    setup: ClassSetup
    hosting: Hosting
    last_hosted: datetime
    pupils: list[Pupil]
    door_open: bool = True
    ended: bool = False
    # Which of this computer's addresses the teacher has chosen to show, if any.
    shown_address: str = ""
    # False for a new class, which is first written when it is hosted.
    is_stored: bool = False

    @property
    def id(self) -> str:
        return self.folder.name.rpartition("-")[2]

    def words_for(self, pupil: Pupil) -> list[Draw]:
        """The same words for every pupil. A word comes again only after all of the others."""
        order = SeededOrder(self.deck, self.setup.seed)
        words = [order.draw() for _round in range(self.setup.rounds)]
        size = len(self.deck.entries)
        places = map(int, shuffled(map(str, range(len(words))), pupil.order))
        return [words[place] for place in sorted(places, key=lambda place: place // size)]

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            return cls._from_json(folder, json.loads((folder / _FILE_NAME).read_bytes()))
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise StorageError(Topic.DAMAGED_CLASS, path=folder) from error

    @classmethod
    def _from_json(cls, folder: Path, stored: dict[str, Any]) -> Self:
        if stored["format"] == 1:
            stored = _from_format_1(stored)
        if stored["format"] == 2:
            stored = _from_format_2(stored)
        if stored["format"] != FORMAT:
            raise ValueError(stored["format"])
        words = stored["words"]
        piles = {
            Pile.parse(_text(x)): list(map(_entry, pile)) for x, pile in words["piles"].items()
        }
        alphabet = get_alphabet(words["language"])._replace(letters=_text(words["keys"]))
        fitting = list(map(_entry, words["fitting"]))
        rules = _record(ClassSetup, stored["rules"])
        pupils = [_record(Pupil, each) for each in stored["pupils"]]
        known = all(value in VALUES[name] for name, value in rules.settings.items())
        counts = rules.rounds, rules.lives, sum(map(len, piles.values()))
        if not (known and min(counts) > 0 and all(pupil.id.isalnum() for pupil in pupils)):
            raise ValueError(folder)
        return cls(
            folder,
            _text(stored["title"]),
            _text(stored["code"]),
            Deck(words["language"], alphabet, piles, _text(words["name"]), whole=fitting),
            rules,
            _record(Hosting, stored["hosting"]),
            datetime.fromisoformat(stored["last_hosted"]),
            pupils,
            bool(stored["door_open"]),
            bool(stored["ended"]),
            _text(stored["shown_address"]),
            is_stored=True,
        )

    def save(self) -> None:
        deck = self.deck
        stored = {
            "format": FORMAT,
            "title": self.title,
            "code": self.code,
            "last_hosted": self.last_hosted.isoformat(),
            "door_open": self.door_open,
            "ended": self.ended,
            "shown_address": self.shown_address,
            "hosting": self.hosting._asdict(),
            "rules": self.setup._asdict(),
            "pupils": [pupil._asdict() for pupil in self.pupils],
            "words": {
                "language": deck.language,
                "name": deck.name,
                "keys": deck.alphabet.letters,
                "piles": {
                    str(name): list(map(_stored_entry, pile)) for name, pile in deck.piles.items()
                },
                "fitting": list(map(_stored_entry, deck.whole)),
            },
        }
        text = json.dumps(stored, ensure_ascii=False, indent=1)
        write_whole(self.folder / _FILE_NAME, f"{text}\n".encode())

    def change(self, **fields: object) -> None:
        """If the file cannot be written, nothing changes."""
        replace(self, **fields).save()  # type: ignore[arg-type]
        vars(self).update(fields, is_stored=True)


def delete_folder(folder: Path) -> None:
    try:
        with suppress(FileNotFoundError):
            shutil.rmtree(folder)
    except OSError as error:
        raise StorageError(Topic.UNWRITABLE, path=folder, cause=error.strerror) from error


def load_all(classes: Path, tell: Callable[[Notice], object]) -> list[SavedClass]:
    """The one that was hosted last comes first. One that cannot be read is named, and left."""
    found = []
    for path in classes.glob(f"*/{_FILE_NAME}"):
        try:
            found.append(SavedClass.load(path.parent))
        except StorageError as error:
            tell(error.notice)
    return sorted(found, key=lambda saved: saved.last_hosted.timestamp(), reverse=True)
