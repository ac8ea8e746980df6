"""Things to tell the player that are not about a move. text/notices.py has the sentences."""

from collections.abc import Callable
from enum import Enum, auto


class Topic(Enum):
    # Why a file is refused.
    UNREADABLE = auto()
    FOLDER = auto()
    EMPTY = auto()
    BINARY = auto()
    NOT_TEXT = auto()
    PDF = auto()
    OTHER_DOCUMENT = auto()
    DAMAGED = auto()
    DAMAGED_AT = auto()
    TOO_BIG = auto()
    UNPACKS_TOO_BIG = auto()
    TOO_MANY_ENTRIES = auto()
    TOO_MANY_CELLS = auto()
    TOO_MUCH_TEXT = auto()
    TOO_MUCH_MARKUP = auto()
    ANKI_TOO_BIG = auto()
    TOO_DEEP = auto()
    XML_ENTITIES = auto()
    NOT_KVTML = auto()
    WRONG_ENCODING = auto()
    NO_SUCH_COLUMN = auto()
    NOTHING_PLAYABLE = auto()
    ONLY_A_HEADER = auto()
    TOO_MANY_KEYS = auto()
    # Why an entry is skipped.
    TOO_SHORT = auto()
    TOO_LONG = auto()
    DUPLICATE = auto()
    GARBLED = auto()
    LOST_LETTER = auto()
    NO_WORD = auto()
    PROSE = auto()
    TOTAL = auto()
    # What was assumed.
    ASSUMED_ENCODING = auto()
    ASSUMED_LANGUAGE = auto()
    ASSUMED_COLUMN = auto()
    ASSUMED_COMMAS = auto()
    ASSUMED_CATEGORIES = auto()
    ASSUMED_CLUES = auto()
    ASSUMED_HEADING = auto()
    ASSUMED_NOTES = auto()
    ASSUMED_HEADER = auto()
    ASSUMED_NO_HEADER = auto()
    ASSUMED_SIDE_BY_SIDE = auto()
    ASSUMED_CATEGORY_LINE = auto()
    ASSUMED_CATEGORY_COLUMN = auto()
    ASSUMED_EXAMPLE_COLUMN = auto()
    ASSUMED_GENDER_COLUMN = auto()
    ASSUMED_SEPARATOR = auto()
    ASSUMED_PAIRS = auto()
    LINES_ALTERNATE = auto()
    LINE_UNPAIRED = auto()
    ASSUMED_KEYS_ARE_WORDS = auto()
    ASSUMED_KEYS_ARE_CATEGORIES = auto()
    ASSUMED_BRACKETS = auto()
    ASSUMED_ENGLISH = auto()
    KNOWN_HEADER = auto()
    COLUMNS_LEFT_OUT = auto()
    KEY_LEFT_OUT = auto()
    HIDDEN_SHEET = auto()
    SHEET_LACKS_COLUMN = auto()
    COMMENTS = auto()
    # Own lists.
    LIST_EXISTS = auto()
    TOO_LONG_TO_EDIT = auto()
    NAME_TAKEN = auto()
    FILE_IN_THE_WAY = auto()
    NO_SUCH_LIST = auto()
    KEPT_LANGUAGE = auto()
    OTHER_SCRIPT = auto()
    LEFT_STUDY = auto()
    BACK_IN_STUDY = auto()
    DAMAGED_LIST = auto()
    UNWRITABLE = auto()
    # Progress.
    NOT_SAVING = auto()
    SAVING_AGAIN = auto()
    CHANGE_NOT_SAVED = auto()
    OLD_SQLITE = auto()
    BAD_ROUND = auto()
    DAMAGED_STORE = auto()
    NEWER_STORE = auto()
    FILE_EXISTS = auto()
    EXPORT_HOLDS_MORE = auto()
    NOTHING_EXPORTED = auto()
    NOT_AN_EXPORT = auto()
    NEWER_EXPORT = auto()
    BAD_SETTINGS = auto()
    NEWER_SETTINGS = auto()
    BAD_SETTING = auto()
    UNKNOWN_SETTING = auto()
    NOTHING_TO_RESUME = auto()
    NOTHING_TO_PRACTISE = auto()
    STUDIED_ENOUGH = auto()
    BOOKS_NOT_STUDIED = auto()
    # A list in reverse.
    NOTHING_TO_REVERSE = auto()
    LEFT_OUT_NO_MEANING = auto()
    LEFT_OUT_SENTENCE = auto()
    LEFT_OUT_SHORT = auto()
    # Teams and classes.
    BAD_TEAMS = auto()
    BAD_COUNT = auto()
    PORT_BUSY = auto()
    CANNOT_LISTEN = auto()
    ALREADY_HOSTED = auto()
    DAMAGED_CLASS = auto()
    NO_CLASS = auto()
    CLASS_DELETED = auto()
    NO_HARD_WORDS = auto()
    PUPIL_NOT_SAVING = auto()
    PUPIL_DAMAGED = auto()
    # What a pupil is told.
    CLASS_ENDED = auto()
    REMOVED = auto()
    NAME_NUMBERED = auto()
    STALE_PAGE = auto()
    WRONG_CODE = auto()
    TOO_MANY_CODES = auto()
    DOOR_CLOSED = auto()
    CLASS_FULL = auto()
    BAD_NAME = auto()
    NEEDS_COOKIES = auto()
    CLASS_NOT_SAVING = auto()


class Notice:
    """A topic, with the values that its sentence names."""

    def __init__(self, topic: Topic, **values: object) -> None:
        self.topic = topic
        self.values = values
        # The file that it is about, if the sentence does not name one.
        self.subject = ""


class Inbox:
    """Holds notices until a front end is ready to show them."""

    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._listener: Callable[[Notice], object] = self._waiting.append

    def add(self, *notices: Notice) -> None:
        for notice in notices:
            self._listener(notice)

    def deliver_to(self, listener: Callable[[Notice], object]) -> None:
        """The listener gets the notices that are waiting, and each later one at once."""
        self._listener = listener
        self.add(*self._waiting)
        self._waiting.clear()


class GameError(Exception):
    """What was asked for cannot be done, for a reason that the player can be told."""

    def __init__(self, topic: Topic, **values: object) -> None:
        super().__init__(topic)
        self.notice = Notice(topic, **values)


class ListError(GameError):
    """A word list cannot be found, read or played."""


class ListExistsError(ListError):
    """The player already has a list of that name."""


class StorageError(GameError):
    """A file of rounds, settings or lists cannot be read or written."""


class FileInTheWayError(StorageError):
    """Writing would replace a file of the player's."""


class ClassError(GameError):
    """A class cannot be hosted, or joined."""


class NothingToPlayError(GameError):
    """There is no round to continue, or no word to practise."""
