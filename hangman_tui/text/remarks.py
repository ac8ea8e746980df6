"""Remarks as sentences."""

from hangman_tui.library.cleaning import printable
from hangman_tui.remarks import About, Remark
from hangman_tui.text.i18n import N_, _

_SENTENCES = {
    About.UNREADABLE: N_("The file cannot be read: {cause}."),
    About.FOLDER: N_("This is a folder, not a file."),
    About.EMPTY: N_("The file is empty."),
    About.BINARY: N_("This is a binary file, not a word list. Save it as xlsx, ods, CSV or text."),
    About.DAMAGED: N_("The file is damaged or cut short."),
    About.DAMAGED_AT: N_("The file is damaged or cut short at line {line}."),
    About.TOO_BIG: N_("The file is larger than {limit} MB."),
    About.UNPACKS_TOO_BIG: N_("The workbook unpacks to more than {limit} MB."),
    About.TOO_MANY_ENTRIES: N_("The file has too many entries: the limit is {limit}."),
    About.TOO_MANY_CELLS: N_("The file has too many cells: the limit is {limit}."),
    About.TOO_DEEP: N_("The file is nested too deeply: the limit is {limit}."),
    About.XML_ENTITIES: N_("The file declares XML entities, which are not expanded."),
    About.NOT_KVTML: N_("This is XML or HTML, but not a KVTML word list."),
    About.WRONG_ENCODING: N_("The file is not in {encoding}. Try another --encoding."),
    About.NO_SUCH_COLUMN: N_("There is no column “{column}”. The columns are: {columns}."),
    About.NOTHING_PLAYABLE: N_("Nothing can be played: an entry needs 3 letters, and at most 80."),
    About.TOO_MANY_KEYS: N_("The list would need more than {limit} keys. Is --lang right?"),
    About.TOO_SHORT: N_("fewer than 3 letters"),
    About.TOO_LONG: N_("longer than {limit} characters"),
    About.DUPLICATE: N_("a duplicate of line {line}"),
    About.GARBLED: N_("damaged characters (try --encoding)"),
    About.ASSUMED_ENCODING: N_("Assumed the encoding {encoding}; --encoding sets another."),
    About.ASSUMED_LANGUAGE: N_("Assumed the language {language}; --lang sets another."),
    About.ASSUMED_COLUMN: N_("Assumed the words are in column {column}; --column sets another."),
    About.ASSUMED_COMMAS: N_("Assumed that commas separate words; --separator changes that."),
    About.ASSUMED_CATEGORIES: N_("Assumed a category before each colon; --separator changes that."),
    About.ASSUMED_CLUES: N_("Assumed a clue after each colon; --separator changes that."),
    About.ASSUMED_HEADING: N_("Line {line} was taken as a heading: {text}"),
    About.ASSUMED_NOTES: N_("The sheet “{sheet}” was taken as notes, and left out."),
    About.SKIPPED: N_("Entries skipped: {count}. “hangman-tui words check” lists them."),
    About.LIST_EXISTS: N_("There is already a list “{name}”. Use --replace, or another --name."),
    About.NO_SUCH_LIST: N_("You have no list “{name}”."),
    About.DAMAGED_LIST: N_("Your list “{name}” is damaged, or from a newer release."),
    About.UNWRITABLE: N_("Cannot write {path}: {cause}."),
    About.NOT_SAVING: N_("Not saving your progress: {cause}."),
    About.DAMAGED_STORE: N_("Your history was damaged. It was set aside as {path}"),
    About.NEWER_STORE: N_(
        "Not saving: your history is from a newer release, and is left as it is."
    ),
    About.FILE_EXISTS: N_("{path} exists, and is not an export. Use --replace, or another name."),
    About.NOT_AN_EXPORT: N_("{path} is damaged, or is not JSON from “stats export”."),
    About.NEWER_EXPORT: N_("{path} is from a newer release."),
    About.BAD_SETTINGS: N_("The settings in {path} cannot be read: {cause}."),
    About.BAD_SETTING: N_("The setting {name} = {value} is ignored. Choose from {valid}."),
    About.UNKNOWN_SETTING: N_("There is no setting “{name}”. Choose from {valid}."),
    About.NOTHING_TO_RESUME: N_("There is no round to continue."),
    About.NOTHING_TO_PRACTISE: N_("Nothing to practise. Words that you lose will come back here."),
}


def sentence(remark: Remark) -> str:
    text = _(_SENTENCES[remark.about], **remark.values)
    return printable(f"{remark.subject}: {text}" if remark.subject else text)
