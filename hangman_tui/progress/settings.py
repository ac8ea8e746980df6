"""What a player can set."""

from typing import NamedTuple


class Settings(NamedTuple):
    theme: str = "dark"
    picture: str = "gallows"
    ascii: bool = False
