"""How lists are named: the category that a player chooses, and the pile that a word is dealt from.

Each has a form as text, which flags and stored files use. Only this module takes that text apart.
"""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

# Stands for all of a language's lists, or for all of a list's parts.
ANY = "any"


class CategoryId(NamedTuple):
    """A list, such as `pictures`, or a part of one, such as `pictures/food`."""

    list_id: str
    part: str = ""

    @staticmethod
    def parse(text: str) -> "CategoryId | None":
        """Read an id as a flag or a stored round has it. None for an empty text."""
        list_id, _slash, part = text.partition("/")
        if part:
            return CategoryId(list_id, part)
        return CategoryId(text) if text else None

    def __str__(self) -> str:
        return f"{self.list_id}/{self.part}" if self.part else self.list_id

    @property
    def whole(self) -> "CategoryId":
        return CategoryId(self.list_id)


ALL_LISTS = CategoryId(ANY)


class Origin(StrEnum):
    """Where a list is kept. The value is what its pile starts with, as text."""

    BUNDLED = ""
    SHELF = "own:"
    # It is played straight from the player's file, with --words.
    FILE = "file:"


REVERSE_PREFIX = "reverse:"


class Pile(NamedTuple):
    """One list in one direction. As text it is such as `animals` or `reverse:de:own:week-4`."""

    name: str
    origin: Origin = Origin.BUNDLED
    # If the list's meanings are played: the language of its words.
    reverse_of: str = ""

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Pile":
        reverse_of = ""
        if text.startswith(REVERSE_PREFIX):
            reverse_of, _colon, text = text.removeprefix(REVERSE_PREFIX).partition(":")
        origin = next(each for each in reversed(Origin) if text.startswith(each))
        return Pile(text.removeprefix(origin), origin, reverse_of)

    def __str__(self) -> str:
        direction = f"{REVERSE_PREFIX}{self.reverse_of}:" if self.reverse_of else ""
        return f"{direction}{self.origin}{self.name}"

    @property
    def is_own(self) -> bool:
        """Whether the list is the player's, and not a bundled one."""
        return self.origin is not Origin.BUNDLED

    @property
    def forward(self) -> "Pile":
        return self._replace(reverse_of="")
