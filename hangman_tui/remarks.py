"""Things to tell the player that are not about a move. text/remarks.py has their sentences."""

from enum import Enum, auto


class About(Enum):
    # Why a file is refused.
    UNREADABLE = auto()
    FOLDER = auto()
    EMPTY = auto()
    BINARY = auto()
    DAMAGED = auto()
    DAMAGED_AT = auto()
    TOO_BIG = auto()
    UNPACKS_TOO_BIG = auto()
    TOO_MANY_ENTRIES = auto()
    TOO_MANY_CELLS = auto()
    TOO_DEEP = auto()
    XML_ENTITIES = auto()
    NOT_KVTML = auto()
    WRONG_ENCODING = auto()
    NO_SUCH_COLUMN = auto()
    NOTHING_PLAYABLE = auto()
    TOO_MANY_KEYS = auto()
    # Why an entry is skipped.
    TOO_SHORT = auto()
    TOO_LONG = auto()
    DUPLICATE = auto()
    GARBLED = auto()
    # What was assumed.
    ASSUMED_ENCODING = auto()
    ASSUMED_LANGUAGE = auto()
    ASSUMED_COLUMN = auto()
    ASSUMED_COMMAS = auto()
    ASSUMED_CATEGORIES = auto()
    ASSUMED_CLUES = auto()
    ASSUMED_HEADING = auto()
    ASSUMED_NOTES = auto()
    SKIPPED = auto()
    # Own lists.
    LIST_EXISTS = auto()
    NO_SUCH_LIST = auto()
    DAMAGED_LIST = auto()
    UNWRITABLE = auto()
    # Progress.
    NOT_SAVING = auto()
    DAMAGED_STORE = auto()
    NEWER_STORE = auto()
    FILE_EXISTS = auto()
    NOT_AN_EXPORT = auto()
    NEWER_EXPORT = auto()
    BAD_SETTINGS = auto()
    BAD_SETTING = auto()
    UNKNOWN_SETTING = auto()
    NOTHING_TO_RESUME = auto()
    NOTHING_TO_PRACTISE = auto()


class Remark(Exception):
    """Raised when it stops what was asked for, and otherwise collected."""

    def __init__(self, about: About, **values: object) -> None:
        super().__init__(about)
        self.about = about
        self.values = values
        # The file that it is about, if the sentence does not name one.
        self.subject = ""
