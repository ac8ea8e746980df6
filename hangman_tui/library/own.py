"""The player's own lists: one JSON file each, whose first line describes it."""

import json
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.game import has_enough_letters
from hangman_tui.files import write_whole
from hangman_tui.library.cleaning import comparable_name, list_name, printable, slug
from hangman_tui.library.deck import Deck, Entry, gender_in
from hangman_tui.library.ids import Origin, Pile
from hangman_tui.library.languages import get_alphabet
from hangman_tui.notices import ListError, ListExistsError, Notice, StorageError, Topic

# In format 1 an entry is [text, clue, category]. Format 2 may add its example and written form.
# Format 3 says whether the list is played in reverse, and format 4 the language of its meanings.
FORMAT = 4
# Keeps a name such as "con" from being a device on Windows.
_PREFIX = "list-"
_DAMAGE = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError)


class OwnList(NamedTuple):
    # It is made from the first name, and stays when the list is renamed.
    id: str
    name: str
    language: str
    size: int
    # Whether its meanings are played, with its words as their clues.
    reverse: bool = False
    # The language of its meanings. Empty until that is settled.
    meanings: str = ""

    @property
    def pile(self) -> Pile:
        return Pile(self.id, Origin.SHELF)


def _comparable(name: str) -> str:
    """A file called week-1 is the list Week 1, but Level A+ and Level A- are not Level A."""
    return re.sub(r"(?<=[^\W_])[ _-]+(?=\w)", " ", comparable_name(name.replace("İ", "i")))


def _natural_order(own: OwnList) -> str:
    """Week 2 comes before week 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), own.name.casefold())


def _entry(text: str, clue: str, category: str, example: str = "", written: str = "") -> Entry:
    stored = text, clue, "", category, example, written, "", gender_in(written)
    return Entry(*map(printable, stored))


class OwnLists:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, identifier: str) -> Path:
        return self._folder / f"{_PREFIX}{slug(identifier)}.json"

    def scan(self) -> tuple[list[OwnList], list[Notice]]:
        """The lists that can be offered, and a notice on each one that cannot."""
        lists, notices = [], []
        try:
            paths = sorted(self._folder.glob(f"{_PREFIX}*.json"))
        except OSError:
            paths = []
        for path in paths:
            identifier = path.stem.removeprefix(_PREFIX)
            try:
                with path.open(encoding="utf-8") as file:
                    head = json.loads(file.readline(10_000) + "]}")
                language, meanings = head["language"], head.get("meanings", "")
                get_alphabet(language)
                get_alphabet(meanings or language)
                if head["format"] not in range(1, FORMAT + 1) or type(head["size"]) is not int:
                    raise ValueError(identifier)
                name = printable(head["name"]) or identifier
                reverse = head.get("reverse") is True
                lists.append(OwnList(identifier, name, language, head["size"], reverse, meanings))
            except _DAMAGE:
                notices.append(Notice(Topic.DAMAGED_LIST, name=identifier))
        return sorted(lists, key=_natural_order), notices

    def get(self, identifier: str) -> OwnList | None:
        return next((own for own in self.scan()[0] if own.id == identifier), None)

    def named(self, name: str) -> OwnList | None:
        wanted = _comparable(name)
        return next((own for own in self.scan()[0] if _comparable(own.name) == wanted), None)

    def find(self, name: str) -> OwnList:
        """By its name, or else by its id, or else by its name as a file would have it."""
        named = self.named(list_name(name))
        is_exact = named and named.name.lower() == name.lower()
        # The id of Level A+ may be level-a, which is also how a file would name Level A.
        if not (own := named if is_exact else self.get(name.removeprefix("my_")) or named):
            raise ListError(Topic.NO_SUCH_LIST, name=name)
        return own

    def id_of(self, name: str) -> str:
        """Like `find`, but also for a damaged list, which has only an id."""
        try:
            return self.find(name).id
        except ListError:
            identifier = name.removeprefix("my_")
            if identifier != slug(identifier) or not os.path.lexists(self._path(identifier)):
                raise
            return identifier

    def free_name(self, name: str) -> str:
        """The name with a number that no list has."""
        numbered = (list_name(f"{name} ({number})") for number in count(2))
        return next(each for each in numbered if not self.named(each))

    def version(self, own: OwnList) -> object:
        """Something that differs once the list has been written again."""
        with suppress(OSError):
            return own, self._path(own.id).stat().st_mtime_ns
        return own

    def deck(self, own: OwnList) -> Deck:
        try:
            stored = json.loads(self._path(own.id).read_text(encoding="utf-8"))
            entries = [_entry(*row) for row in stored["entries"]]
            keys = "".join(dict.fromkeys(filter(is_letter, printable(stored["keys"]))))
            if not (keys and entries) or not all(has_enough_letters(e.text) for e in entries):
                raise ValueError(own.id)
        except _DAMAGE as error:
            raise ListError(Topic.DAMAGED_LIST, name=own.id) from error
        alphabet = get_alphabet(own.language).with_keys(keys)
        alphabet = alphabet.extended(entry.text for entry in entries)
        return Deck(own.language, alphabet, {own.pile: entries}, own.name, meanings=own.meanings)

    def add(self, deck: Deck, *, replace: bool = False) -> OwnList:
        """With `replace`, it takes the place of a list with that name."""
        old = self.named(deck.name)
        identifier = old.id if old else self._free_id(deck.name)
        if os.path.lexists(self._path(identifier)) and not replace:
            raise ListExistsError(Topic.LIST_EXISTS, name=deck.name)
        return self._write(identifier, deck, reverse=bool(old and old.reverse))

    def update(self, own: OwnList, deck: Deck) -> OwnList:
        """Give a list other entries, or another name."""
        if (namesake := self.named(deck.name)) and namesake.id != own.id:
            raise ListError(Topic.NAME_TAKEN, name=deck.name)
        return self._write(own.id, deck, reverse=own.reverse)

    def rename(self, own: OwnList, name: str) -> OwnList:
        own = self._as_it_is_now(own)
        return self.update(own, self.deck(own)._replace(name=list_name(name) or own.name))

    def toggle_reverse(self, own: OwnList) -> OwnList:
        return self._write(own.id, self.deck(self._as_it_is_now(own)), reverse=not own.reverse)

    def _as_it_is_now(self, own: OwnList) -> OwnList:
        """Another window may have changed it while a menu was waiting."""
        return self.get(own.id) or own

    def _free_id(self, name: str) -> str:
        """Another name may give the same id, and a list that was renamed keeps its own."""
        base, taken = slug(name), {own.id for own in self.scan()[0]}
        candidates = (f"{base[:45].rstrip('-')}-{n}" if n > 1 else base for n in count(1))
        return next(each for each in candidates if each not in taken)

    def _write(self, identifier: str, deck: Deck, *, reverse: bool) -> OwnList:
        entries = deck.entries
        head = {
            "format": FORMAT,
            "name": deck.name,
            "language": deck.language,
            "keys": deck.alphabet.letters,
            "size": len(entries),
            "reverse": reverse,
            "meanings": deck.meanings,
        }
        rows = [
            (e.text, e.clue, e.category, e.example, e.written)
            if e.example or e.written
            else (e.text, e.clue, e.category)
            for e in entries
        ]
        first, rest = (json.dumps(part, ensure_ascii=False) for part in (head, rows))
        write_whole(self._path(identifier), f'{first[:-1]}, "entries": [\n{rest[1:]}}}\n'.encode())
        return OwnList(identifier, deck.name, deck.language, len(entries), reverse, deck.meanings)

    def delete(self, identifier: str) -> None:
        try:
            self._path(identifier).unlink()
        except OSError as error:
            raise StorageError(Topic.UNWRITABLE, path=self._folder, cause=error.strerror) from error
