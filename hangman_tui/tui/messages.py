"""How screens answer the app. A dialog that is closed by its answer uses `dismiss` instead."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from textual.message import Message

from hangman_tui.library.deck import Deck
from hangman_tui.library.own import OwnList
from hangman_tui.play.match import Match
from hangman_tui.play.plan import Plan
from hangman_tui.play.series import Series

if TYPE_CHECKING:
    from hangman_tui.classroom.results import Standing
    from hangman_tui.classroom.saved_class import SavedClass


@dataclass
class Planned(Message):
    """The player has added a choice to the plan."""

    plan: Plan


@dataclass
class Requested(Message):
    """The player wants one of the app's actions, such as "statistics"."""

    action: str


@dataclass
class LevelChosen(Message):
    plan: Plan
    level: str


@dataclass
class SettingChanged(Message):
    name: str
    value: object


@dataclass
class RoundChanged(Message):
    """A duel's round has begun, or any round has ended."""

    series: Series
    match: Match


@dataclass
class WentOn(Message):
    """The player wants what comes after a score."""

    series: Series


@dataclass
class ReviewRequested(Message):
    match: Match


@dataclass
class ListAccepted(Message):
    deck: Deck
    replace: bool = False
    # The list that it is a new version of.
    edited: OwnList | None = None


@dataclass
class FileChosen(Message):
    path: Path


@dataclass
class Confirm(Message):
    """Ask the player a question over this screen, and call `then` if the answer is yes."""

    question: str
    no: str
    yes: str
    then: Callable[[], object]


@dataclass
class ShowText(Message):
    heading: str
    lines: list[str]


@dataclass
class Ask(Message):
    """Ask the player for a text over this screen, and call `then` with it if there is one."""

    question: str
    suggestion: str
    then: Callable[[str], object]


@dataclass
class SaveSheet(Message):
    """Ask the player for a file's name over this screen, and let `write` save a spreadsheet."""

    suggestion: str
    # It takes the path, and the keyword `replace`, and gives the file that it wrote.
    write: Callable[..., Path]


@dataclass
class EditList(Message):
    # None for a new list.
    own: OwnList | None


@dataclass
class PlayList(Message):
    own: OwnList


@dataclass
class HostAgain(Message):
    saved: "SavedClass"


@dataclass
class PlayHardest(Message):
    saved: "SavedClass"
    standings: "list[Standing]"


@dataclass
class ShowResults(Message):
    saved: "SavedClass"
    points_shown: bool = True
