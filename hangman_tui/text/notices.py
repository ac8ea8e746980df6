"""Notices as sentences."""

from hangman_tui.library.cleaning import printable
from hangman_tui.notices import (
    Notice,
    Topic,
)
from hangman_tui.text.i18n import N_, _

_SENTENCES = {
    Topic.UNREADABLE: N_("The file cannot be read: {cause}."),
    Topic.FOLDER: N_("This is a folder, not a file."),
    Topic.EMPTY: N_("The file is empty."),
    Topic.BINARY: N_("This is a binary file, not a word list. Save it as xlsx, ods, CSV or text."),
    Topic.DAMAGED: N_("The file is damaged or cut short."),
    Topic.DAMAGED_AT: N_("The file is damaged or cut short at line {line}."),
    Topic.TOO_BIG: N_("The file is larger than {limit} MB."),
    Topic.UNPACKS_TOO_BIG: N_("The workbook unpacks to more than {limit} MB."),
    Topic.TOO_MANY_ENTRIES: N_("The file has too many entries: the limit is {limit}."),
    Topic.TOO_MANY_CELLS: N_("The file has too many cells: the limit is {limit}."),
    Topic.TOO_DEEP: N_("The file is nested too deeply: the limit is {limit}."),
    Topic.XML_ENTITIES: N_("The file declares XML entities, which are not expanded."),
    Topic.NOT_KVTML: N_("This is XML or HTML, but not a KVTML word list."),
    Topic.WRONG_ENCODING: N_("The file is not in {encoding}. Try another --encoding."),
    Topic.NO_SUCH_COLUMN: N_("There is no column “{column}”. The columns are: {columns}."),
    Topic.NOTHING_PLAYABLE: N_("Nothing can be played: an entry needs 3 letters, and at most 80."),
    Topic.TOO_MANY_KEYS: N_("The list would need more than {limit} keys. Is --lang right?"),
    Topic.TOO_SHORT: N_("fewer than 3 letters"),
    Topic.TOO_LONG: N_("longer than {limit} characters"),
    Topic.DUPLICATE: N_("a duplicate of line {line}"),
    Topic.GARBLED: N_("damaged characters (try --encoding)"),
    Topic.ASSUMED_ENCODING: N_("Assumed the encoding {encoding}; --encoding sets another."),
    Topic.ASSUMED_LANGUAGE: N_("Assumed the language {language}; --lang sets another."),
    Topic.ASSUMED_COLUMN: N_("Assumed the words are in column {column}; --column sets another."),
    Topic.ASSUMED_COMMAS: N_("Assumed that commas separate words; --separator changes that."),
    Topic.ASSUMED_CATEGORIES: N_("Assumed a category before each colon; --separator changes that."),
    Topic.ASSUMED_CLUES: N_("Assumed a clue after each colon; --separator changes that."),
    Topic.ASSUMED_HEADING: N_("Line {line} was taken as a heading: {text}"),
    Topic.ASSUMED_NOTES: N_("The sheet “{sheet}” was taken as notes, and left out."),
    Topic.SKIPPED: N_("Entries skipped: {count}. “hangman-tui words check” lists them."),
    Topic.LIST_EXISTS: N_("There is already a list “{name}”. Use --replace, or another --name."),
    Topic.NO_SUCH_LIST: N_("You have no list “{name}”."),
    Topic.DAMAGED_LIST: N_("Your list “{name}” is damaged, or from a newer release."),
    Topic.UNWRITABLE: N_("Cannot write {path}: {cause}."),
    Topic.NOT_SAVING: N_("Not saving your progress, because of {path}: {cause}."),
    Topic.SAVING_AGAIN: N_("Your progress is being saved again."),
    Topic.OLD_SQLITE: N_(
        "Not saving: SQLite {found} is too old. The game needs {needed} or newer."
    ),
    Topic.BAD_ROUND: N_("A damaged round in {path} is passed over. The others still count."),
    Topic.EXPORT_HOLDS_MORE: N_(
        "{path} holds rounds that this export lacks ({count}). Use --replace, or another name."
    ),
    Topic.NOTHING_EXPORTED: N_("Nothing was exported: your history could not be read. {reason}"),
    Topic.NEWER_SETTINGS: N_("{path} is from a newer release, so changes are not saved to it."),
    Topic.DAMAGED_STORE: N_("Your history was damaged. It was set aside as {path}"),
    Topic.NEWER_STORE: N_(
        "Not saving: your history is from a newer release, and is left as it is."
    ),
    Topic.FILE_EXISTS: N_("{path} exists, and is not an export. Use --replace, or another name."),
    Topic.NOT_AN_EXPORT: N_("{path} is damaged, or is not JSON from “stats export”."),
    Topic.NEWER_EXPORT: N_("{path} is from a newer release."),
    Topic.BAD_SETTINGS: N_("The settings in {path} cannot be read: {cause}."),
    Topic.BAD_SETTING: N_("The setting {name} = {value} is ignored. Choose from {valid}."),
    Topic.UNKNOWN_SETTING: N_("There is no setting “{name}”. Choose from {valid}."),
    Topic.NOTHING_TO_RESUME: N_("There is no round to continue."),
    Topic.NOTHING_TO_PRACTISE: N_("Nothing to practise. Words that you lose will come back here."),
}


def sentence(notice: Notice) -> str:
    text = _(_SENTENCES[notice.topic], **notice.values)
    return printable(f"{notice.subject}: {text}" if notice.subject else text)
