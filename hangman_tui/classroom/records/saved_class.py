"""A class as it is stored: `class.json`, and beside it a folder of rounds for each pupil."""

import json
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Self

from msgspec import Meta, Struct, structs, to_builtins
from msgspec.structs import asdict, astuple

from hangman_tui.files import read_json, unwritable, write_whole
from hangman_tui.game.order import Draw, SeededOrder, shuffled
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import Pile
from hangman_tui.library.languages import get_alphabet
from hangman_tui.notices import Notice, StorageError, Topic
from hangman_tui.settings import VALUES
from hangman_tui.storage.round import UNSAFE

FORMAT = 3
_FILE_NAME = "class.json"


# These say what a stored value must be.
_Text = Annotated[str, Meta(pattern=rf"\A[^{UNSAFE}]*\Z")]
_Count = Annotated[int, Meta(gt=0)]


class ClassSetup(Struct, frozen=True):
    """What is the same for every pupil."""

    seed: _Text
    rounds: _Count
    lives: _Count
    level: str
    easy_accents: bool
    picture: str
    meanings: str

    @property
    def settings(self) -> dict[str, object]:
        return {name: value for name, value in asdict(self).items() if name in VALUES}


class Hosting(Struct, frozen=True):
    """How a class is served. None leaves a choice open."""

    host: _Text | None = None
    port: int | None = None
    public_url: _Text | None = None
    max_pupils: int | None = None

    def but(self, **choices: object) -> Self:
        """The same with other choices, less those that are left open."""
        made = {name: value for name, value in choices.items() if value is not None}
        return structs.replace(self, **made)


class Pupil(Struct, frozen=True):
    # It names the pupil's folder, and is the host's choice.
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z]+\Z")]
    name: _Text
    # Of the token in the pupil's browser.
    token_hash: _Text
    # The seed of the order in which this pupil gets the words.
    order: _Text = ""


class _Entry(Struct):
    """An `Entry` without its gender, which a round takes from the written form."""

    text: _Text
    clue: _Text
    english: _Text
    category: _Text
    example: _Text
    written: _Text
    picture: _Text


class _Words(Struct):
    language: str
    name: _Text
    keys: _Text
    piles: dict[_Text, list[_Entry]]
    # The list's other entries that fit one of these clues.
    fitting: tuple[_Entry, ...] = ()


class _File(Struct, kw_only=True):
    """The shape of class.json. A field that an earlier format lacks has a default."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    title: _Text
    code: _Text
    last_hosted: str
    door_open: bool
    ended: bool = False
    shown_address: _Text = ""
    hosting: Hosting
    rules: ClassSetup
    pupils: list[Pupil]
    words: _Words


def _deck_of(words: _Words) -> Deck:
    def read(entries: Iterable[_Entry]) -> list[Entry]:
        return [Entry(*astuple(entry)) for entry in entries]

    alphabet = get_alphabet(words.language)._replace(letters=words.keys)
    piles = {Pile.parse(name): read(entries) for name, entries in words.piles.items()}
    return Deck(words.language, alphabet, piles, words.name, whole=read(words.fitting))


def _words_of(deck: Deck) -> _Words:
    def stored(entries: Iterable[Entry]) -> list[_Entry]:
        return [_Entry(*entry[:-1]) for entry in entries]

    piles = {str(pile): stored(entries) for pile, entries in deck.piles.items()}
    return _Words(deck.language, deck.name, deck.alphabet.letters, piles, (*stored(deck.whole),))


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
        """The class's words in this pupil's order. One comes again only after all the others."""
        order = SeededOrder(self.deck, self.setup.seed)
        words = [order.draw() for _round in range(self.setup.rounds)]
        size = len(self.deck.entries)
        places = map(int, shuffled(map(str, range(len(words))), pupil.order))
        return [words[place] for place in sorted(places, key=lambda place: place // size)]

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            stored = read_json(folder / _FILE_NAME, _File)
            deck, last_hosted = _deck_of(stored.words), datetime.fromisoformat(stored.last_hosted)
            settings = stored.rules.settings.items()
            if not (deck.entries and all(value in VALUES[name] for name, value in settings)):
                raise ValueError(folder)
        except (OSError, ValueError) as error:
            raise StorageError(Topic.DAMAGED_CLASS, path=folder) from error
        return cls(
            folder,
            stored.title,
            stored.code,
            deck,
            stored.rules,
            stored.hosting,
            last_hosted,
            stored.pupils,
            stored.door_open,
            stored.ended,
            stored.shown_address,
            is_stored=True,
        )

    def save(self) -> None:
        stored = _File(
            format=FORMAT,
            title=self.title,
            code=self.code,
            last_hosted=self.last_hosted.isoformat(),
            door_open=self.door_open,
            ended=self.ended,
            shown_address=self.shown_address,
            hosting=self.hosting,
            rules=self.setup,
            pupils=self.pupils,
            words=_words_of(self.deck),
        )
        text = json.dumps(to_builtins(stored), ensure_ascii=False, indent=1)
        write_whole(self.folder / _FILE_NAME, f"{text}\n".encode())

    def change(self, **fields: object) -> None:
        """Change these fields and save them. If the file cannot be written, nothing changes."""
        replace(self, **fields).save()  # type: ignore[arg-type]
        vars(self).update(fields, is_stored=True)


def delete_folder(folder: Path) -> None:
    try:
        with suppress(FileNotFoundError):
            shutil.rmtree(folder)
    except OSError as error:
        raise unwritable(folder, error) from error


def load_all(classes: Path, tell: Callable[[Notice], object]) -> list[SavedClass]:
    """Every class, the last hosted first. One that cannot be read is named, and left out."""
    found = []
    for path in classes.glob(f"*/{_FILE_NAME}"):
        try:
            found.append(SavedClass.load(path.parent))
        except StorageError as error:
            tell(error.notice)
    return sorted(found, key=lambda saved: saved.last_hosted.timestamp(), reverse=True)
