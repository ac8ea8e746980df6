"""Notices as sentences."""

from hangman_tui.library.cleaning import printable
from hangman_tui.notices import Notice, Topic
from hangman_tui.text.i18n import N_, _

_SENTENCES = {
    Topic.UNREADABLE: N_("The file cannot be read: {cause}."),
    Topic.FOLDER: N_("This is a folder, not a file."),
    Topic.EMPTY: N_("The file is empty."),
    Topic.BINARY: N_("This is a binary file, not a word list. Save it as xlsx, docx or text."),
    Topic.DAMAGED: N_("The file is damaged or cut short."),
    Topic.DAMAGED_AT: N_("The file is damaged or cut short at line {line}."),
    Topic.TOO_BIG: N_("The file is larger than {limit} MB."),
    Topic.UNPACKS_TOO_BIG: N_("The file unpacks to more than {limit} MB."),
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
    Topic.TOO_MUCH_TEXT: N_("The file holds more than {limit} MB of text."),
    Topic.TOO_MUCH_MARKUP: N_("The file has too many XML tags: the limit is {limit}."),
    Topic.ANKI_TOO_BIG: N_("The file is larger than {limit} MB. In Anki, export it without media."),
    Topic.NOT_TEXT: N_("This is a binary file, or text in an unknown encoding. Try --encoding."),
    Topic.PDF: N_("A PDF cannot be read. Copy its words into a text file or a spreadsheet."),
    Topic.OTHER_DOCUMENT: N_("A {suffix} file cannot be read. Open it, and save it as .docx."),
    Topic.ONLY_A_HEADER: N_("The file has a header, but no entries under it."),
    Topic.TOTAL: N_("a total"),
    Topic.LOST_LETTER: N_("a ? where a letter was lost; save the file as xlsx or UTF-8"),
    Topic.NO_WORD: N_("nothing in the words' column"),
    Topic.PROSE: N_("text outside the table or the list"),
    Topic.ASSUMED_HEADER: N_("Assumed line {line} is a header: {text}; --header no plays it."),
    Topic.KNOWN_HEADER: N_("Line {line} is the header: {text}; --header no plays it."),
    Topic.ASSUMED_NO_HEADER: N_("Assumed line {line} is no header; --header yes makes it one."),
    Topic.ASSUMED_SIDE_BY_SIDE: N_("Assumed {count} lists side by side, from line {line}."),
    Topic.ASSUMED_PAIRS: N_("Assumed a meaning under each word; --separator none undoes that."),
    Topic.LINES_ALTERNATE: N_(
        "Each meaning seems to be on the next line; --separator newline pairs the lines."
    ),
    Topic.LINE_UNPAIRED: N_("Line {line} has no meaning under it. Is a line missing above?"),
    Topic.ASSUMED_KEYS_ARE_WORDS: N_(
        "Assumed the keys are the words; --category-column 1 makes them categories."
    ),
    Topic.ASSUMED_KEYS_ARE_CATEGORIES: N_(
        "Assumed the keys are categories; --clue-column 2 makes them the words."
    ),
    Topic.ASSUMED_GENDER_COLUMN: N_(
        "Assumed the genders are in column {column}; --gender-column sets another."
    ),
    Topic.ASSUMED_CATEGORY_LINE: N_("Line {line} was taken as a category: {text}"),
    Topic.ASSUMED_CATEGORY_COLUMN: N_(
        "Assumed the categories are in column {column}; --category-column sets another."
    ),
    Topic.ASSUMED_EXAMPLE_COLUMN: N_(
        "Assumed the examples are in column {column}; --example-column sets another."
    ),
    Topic.ASSUMED_SEPARATOR: N_("Assumed the separator {separator}; --separator sets another."),
    Topic.ASSUMED_BRACKETS: N_(
        "Assumed the brackets hold the clues; --separator none undoes that."
    ),
    Topic.ASSUMED_ENGLISH: N_("Assumed the language is English; --lang sets another."),
    Topic.COLUMNS_LEFT_OUT: N_("Columns left out: {columns}."),
    Topic.KEY_LEFT_OUT: N_("The key “{key}” was left out."),
    Topic.HIDDEN_SHEET: N_("The sheet “{sheet}” is hidden, and was left out."),
    Topic.SHEET_LACKS_COLUMN: N_("The sheet “{sheet}” has no column “{column}”, and was left out."),
    Topic.COMMENTS: N_("Lines left out as comments or layout: {count}."),
    Topic.TOO_LONG_TO_EDIT: N_("A list of over {limit} entries is edited as a spreadsheet."),
    Topic.NAME_TAKEN: N_("There is already a list “{name}”. Choose another name."),
    Topic.FILE_IN_THE_WAY: N_("{path} exists. Use --replace, or another name."),
    Topic.LIST_EXISTS: N_("There is already a list “{name}”. Use --replace, or another --name."),
    Topic.NO_SUCH_LIST: N_("You have no list “{name}”."),
    Topic.KEPT_LANGUAGE: N_("Kept the list's language, {language}; --lang sets another."),
    Topic.OTHER_SCRIPT: N_(
        "“{name}” is in {language}, but these words are in another script. Give --lang."
    ),
    Topic.LEFT_STUDY: N_("Words that left study: {count}. My words can bring them back."),
    Topic.BACK_IN_STUDY: N_("Words that are back in study, with their progress: {count}."),
    Topic.DAMAGED_LIST: N_("Your list “{name}” is damaged, or from a newer release."),
    Topic.UNWRITABLE: N_("Cannot write {path}: {cause}."),
    Topic.NOT_SAVING: N_("Not saving your progress, because of {path}: {cause}."),
    Topic.SAVING_AGAIN: N_("Your progress is being saved again."),
    Topic.CHANGE_NOT_SAVED: N_(
        "That change to your study is not saved yet. It is lost unless the game can save it "
        "before it ends."
    ),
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
    Topic.STUDIED_ENOUGH: N_("Nothing to practise: that was all for today. Come back tomorrow."),
    Topic.BOOKS_NOT_STUDIED: N_("Book titles are for playing, not for study."),
    Topic.NOTHING_TO_REVERSE: N_(
        "This list has no meanings that can be played in reverse. "
        "A bundled list needs another language of meanings."
    ),
    Topic.LEFT_OUT_NO_MEANING: N_("Left out, with no meaning ({count}): {words}"),
    Topic.LEFT_OUT_SENTENCE: N_("Left out, as the meaning is a sentence ({count}): {words}"),
    Topic.LEFT_OUT_SHORT: N_("Left out, as the meaning has under 3 letters ({count}): {words}"),
    Topic.NOTHING_TO_RESUME: N_("There is no round to continue."),
    Topic.NOTHING_TO_PRACTISE: N_(
        "Nothing to practise. The words that you study come back here when they are due."
    ),
    Topic.BAD_TEAMS: N_(
        "Give two to four different names with commas between, each of at most {limit} characters."
    ),
    Topic.BAD_COUNT: N_("Type a number from 1 to {limit}."),
    Topic.PORT_BUSY: N_("Port {port} is in use. Close what uses it, or choose another --port."),
    Topic.CANNOT_LISTEN: N_("Cannot listen on {host}: {cause}. --host sets another address."),
    Topic.ALREADY_HOSTED: N_("This class is being hosted in another window."),
    Topic.DAMAGED_CLASS: N_("The class in {path} is damaged, or from a newer release."),
    Topic.NO_CLASS: N_("There is no class to resume."),
    Topic.CLASS_DELETED: N_("This class has been deleted."),
    Topic.NO_HARD_WORDS: N_("No word was hard: nobody lost one, missed a letter or took a hint."),
    Topic.PUPIL_NOT_SAVING: N_("Moves are not being saved ({cause}). Mend that before you stop."),
    Topic.PUPIL_DAMAGED: N_("The stored moves were damaged, so some may be missing."),
    Topic.CLASS_ENDED: N_("The class has ended."),
    Topic.REMOVED: N_("Your teacher has removed you from the class."),
    Topic.NAME_NUMBERED: N_("The name {wanted} is taken, so you are {name}."),
    Topic.STALE_PAGE: N_("That page was out of date, so nothing was played."),
    Topic.WRONG_CODE: N_("No class has this code. Check it, and try again."),
    Topic.TOO_MANY_CODES: N_("Too many wrong codes. Wait a moment, and try again."),
    Topic.DOOR_CLOSED: N_("The door is closed. Ask your teacher to open it."),
    Topic.CLASS_FULL: N_("The class is full: the limit is {limit}."),
    Topic.BAD_NAME: N_("Type a name of 1 to {limit} characters."),
    Topic.NEEDS_COOKIES: N_("Allow cookies for this page: one of them keeps your place."),
    Topic.CLASS_NOT_SAVING: N_("Your teacher's computer cannot save. Please tell your teacher."),
}


def sentence(notice: Notice) -> str:
    text = _(_SENTENCES[notice.topic], **notice.values)
    return printable(f"{notice.subject}: {text}" if notice.subject else text)
