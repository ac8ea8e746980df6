"""KDE's vocabulary files, versions 1 and 2.

Read with expat itself, which gives line numbers, keeps no tree, and fetches nothing.
"""

from xml.parsers import expat

from hangman_tui.library.readers.language import stated_language
from hangman_tui.library.readers.sheet import (
    MAX_COLUMNS,
    Document,
    Row,
    Sheet,
    check_count,
    check_depth,
)
from hangman_tui.notices import ListError, Topic

_ENTRY = "kvtml/entries/entry"
_SIDE = f"{_ENTRY}/translation"
_ENTRIES = {"kvtml/e", _ENTRY}
_SIDES = {"kvtml/e/o", "kvtml/e/t", _SIDE}
_TEXT, _COMMENT, _EXAMPLE = range(3)
_PARTS = {
    **dict.fromkeys(("kvtml/e/o", "kvtml/e/t", f"{_SIDE}/text"), _TEXT),
    f"{_SIDE}/comment": _COMMENT,
    f"{_SIDE}/example": _EXAMPLE,
}
_LOCALE = "kvtml/identifiers/identifier/locale"
_NO_SIDE = ("", "", "")

# For each language, by its number: the text, the comment and the example.
Sides = dict[int, list[str]]


class _Handler:
    def __init__(self, parser: expat.XMLParserType) -> None:
        # Each with its line, and the key of its lesson in `lessons`.
        self.entries: list[tuple[int, str, Sides]] = []
        self.locales: list[str] = []
        # In version 1 by the lesson's number, and in version 2 by the entry's id.
        self.lessons: dict[str, str] = {}
        self._parser = parser
        self._paths: list[str] = []
        self._text: list[str] = []
        self._side = list(_NO_SIDE)
        # The names of the open lessons of version 2, or the number of one of version 1.
        self._containers: list[str] = []
        self._number = ""
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text.append
        parser.EntityDeclHandler = self._refuse_entity

    def _refuse_entity(self, *_declaration: object) -> None:
        raise ListError(Topic.XML_ENTITIES)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._paths and tag != "kvtml":
            raise ListError(Topic.NOT_KVTML)
        if self._text:
            self._keep_text()
        path = f"{self._paths[-1]}/{tag}" if self._paths else tag
        self._paths.append(path)
        check_depth(len(self._paths))
        if tag in ("text", "comment"):
            return
        if path in _ENTRIES:
            key = attributes.get("id" if path == _ENTRY else "m", "")
            self.entries.append((self._parser.CurrentLineNumber, key, {}))
            check_count(len(self.entries))
        elif path in _SIDES:
            sides, stated = self.entries[-1][2], attributes.get("id", "")
            number = int(stated) if stated.isdecimal() and len(stated) < 3 else len(sides)
            self._side = sides[min(number, MAX_COLUMNS)] = list(_NO_SIDE)
            if "l" in attributes and len(self.entries) == 1:
                self.locales.append(attributes["l"])
        elif path == "kvtml/lesson/desc":
            self._number = attributes.get("no", "")
        elif path.startswith("kvtml/lessons/"):
            if tag == "container":
                self._containers.append("")
            elif tag == "entry" and self._containers:
                self.lessons[attributes.get("id", "")] = self._containers[-1]

    def _end(self, tag: str) -> None:
        if self._text:
            self._keep_text()
        path = self._paths.pop()
        if tag == "container" and path.startswith("kvtml/lessons/"):
            self._containers.pop()

    def _keep_text(self) -> None:
        path = self._paths[-1]
        if path in _PARTS:
            self._side[_PARTS[path]] += "".join(self._text)
        elif path == _LOCALE:
            self.locales.append("".join(self._text))
        elif path == "kvtml/lesson/desc":
            self.lessons[self._number] = "".join(self._text)
        elif self._containers and path.endswith("/container/name"):
            self._containers[-1] = "".join(self._text)
        self._text.clear()


def read(text: str, wanted: str | None) -> Document:
    """The words are the first side of each entry, or the side in the wanted language."""
    check_count(text.count("</o>") + text.count('<translation id="0"'))
    parser = expat.ParserCreate()
    handler = _Handler(parser)
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise ListError(Topic.DAMAGED_AT, line=error.lineno) from error
    languages = list(map(stated_language, handler.locales))
    spoken = wanted and wanted.partition("-")[0]
    side = languages.index(spoken) if spoken and spoken in languages else 0
    rows: list[Row] = []
    for line, key, sides in handler.entries:
        word, comment, example = sides.pop(side, _NO_SIDE)
        # The comment is the clue if there is one. The other sides are further columns.
        cells = [word, comment.strip(), example]
        if sides:
            others = [other[_TEXT] for other in sides.values()]
            cells[1] = cells[1] or others.pop(0)
            cells += others
        rows.append((line, cells, handler.lessons.get(key, "")))
    header = ("word", "clue", "example")
    return Document([Sheet(rows, header)], languages[side] if languages else None)
