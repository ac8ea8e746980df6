"""The lists that a player has imported: one JSON file each, whose first line describes it."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.game import MIN_LETTERS
from hangman_tui.home import write_whole
from hangman_tui.library.cleaning import printable
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.languages import get_alphabet
from hangman_tui.notices import (
    ListError,
    ListExistsError,
    Notice,
    StorageError,
    Topic,
)

FORMAT = 1
# Keeps a name such as "con" from being a device on Windows.
_PREFIX = "list-"
_DAMAGE = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError)


class OwnList(NamedTuple):
    id: str
    name: str
    language: str
    size: int


def slug(name: str) -> str:
    """Letters, digits and hyphens only, so that no name reaches outside the folder."""
    return (
        "-".join(re.findall(r"[^\W_]+", name.replace("İ", "i").lower()))[:50].rstrip("-") or "list"
    )


def _natural_order(path: Path) -> str:
    """Week 2 comes before week 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), path.stem)


class OwnLists:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, identifier: str) -> Path:
        return self._folder / f"{_PREFIX}{slug(identifier)}.json"

    def scan(self) -> tuple[list[OwnList], list[Notice]]:
        """The lists that can be offered, and a notice on each one that cannot."""
        lists, notices = [], []
        try:
            paths = sorted(self._folder.glob(f"{_PREFIX}*.json"), key=_natural_order)
        except OSError:
            paths = []
        for path in paths:
            identifier = path.stem.removeprefix(_PREFIX)
            try:
                with path.open(encoding="utf-8") as file:
                    head = json.loads(file.readline(10_000) + "]}")
                get_alphabet(head["language"])
                if head["format"] != FORMAT or type(head["size"]) is not int:
                    raise ValueError(identifier)
                name = printable(head["name"]) or identifier
                lists.append(OwnList(identifier, name, head["language"], head["size"]))
            except _DAMAGE:
                notices.append(Notice(Topic.DAMAGED_LIST, name=identifier))
        return lists, notices

    def deck(self, own: OwnList) -> Deck:
        try:
            stored = json.loads(self._path(own.id).read_text(encoding="utf-8"))
            entries = [
                Entry(printable(text), printable(clue), "", printable(category))
                for text, clue, category in stored["entries"]
            ]
            keys = "".join(dict.fromkeys(filter(is_letter, printable(stored["keys"]))))
            if not keys or min(sum(map(is_letter, e.text)) for e in entries) < MIN_LETTERS:
                raise ValueError(own.id)
        except _DAMAGE as error:
            raise ListError(Topic.DAMAGED_LIST, name=own.id) from error
        alphabet = get_alphabet(own.language)._replace(letters=keys)
        alphabet = alphabet.extended(entry.text for entry in entries)
        return Deck(own.language, alphabet, {f"own:{own.id}": entries}, own.name)

    def add(self, deck: Deck, *, replace: bool = False) -> OwnList:
        path, entries = self._path(deck.name), deck.entries
        if os.path.lexists(path) and not replace:
            raise ListExistsError(Topic.LIST_EXISTS, name=deck.name)
        head = {
            "format": FORMAT,
            "name": deck.name,
            "language": deck.language,
            "keys": deck.alphabet.letters,
            "size": len(entries),
        }
        rows = [(text, clue, category) for text, clue, _english, category in entries]
        first, rest = (json.dumps(part, ensure_ascii=False) for part in (head, rows))
        write_whole(path, f'{first[:-1]}, "entries": [\n{rest[1:]}}}\n'.encode())
        return OwnList(slug(deck.name), deck.name, deck.language, len(entries))

    def remove(self, name: str) -> None:
        lists = self.scan()[0]
        named = (own.id for own in lists if own.name.lower() == name.lower())
        identifier = next(named, name.removeprefix("my_"))
        if identifier != slug(identifier) or not os.path.lexists(self._path(identifier)):
            raise ListError(Topic.NO_SUCH_LIST, name=name)
        try:
            self._path(identifier).unlink()
        except OSError as error:
            raise StorageError(Topic.UNWRITABLE, path=self._folder, cause=error.strerror) from error
