"""KDE's vocabulary files, versions 1 and 2.

Read with expat itself, which gives line numbers, keeps no tree, and fetches nothing.
"""

from xml.parsers import expat

from hangman_tui.library.languages import from_locale_name
from hangman_tui.library.readers.sheet import (
    WORD_AND_CLUE,
    Document,
    Row,
    Sheet,
    check_count,
    check_depth,
)
from hangman_tui.notices import (
    ListError,
    Topic,
)

_ENTRIES = {"kvtml/e", "kvtml/entries/entry"}
_SIDES = {"kvtml/e/o", "kvtml/e/t", "kvtml/entries/entry/translation"}
_TEXTS = {"kvtml/e/o", "kvtml/e/t", "kvtml/entries/entry/translation/text"}
_COMMENT = "kvtml/entries/entry/translation/comment"
_LOCALE = "kvtml/identifiers/identifier/locale"


class _Handler:
    def __init__(self, parser: expat.XMLParserType) -> None:
        self.entries: list[tuple[int, list[list[str]]]] = []
        self.locales: list[str] = []
        self._parser = parser
        self._paths: list[str] = []
        self._text: list[str] = []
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
        if path in _ENTRIES:
            self.entries.append((self._parser.CurrentLineNumber, []))
            check_count(len(self.entries))
        elif path in _SIDES:
            sides = self.entries[-1][1]
            if attributes.get("id") == "1" and not sides:
                sides.append(["", ""])
            sides.append(["", ""])
            if "l" in attributes and len(self.entries) == 1:
                self.locales.append(attributes["l"])

    def _end(self, _tag: str) -> None:
        if self._text:
            self._keep_text()
        self._paths.pop()

    def _keep_text(self) -> None:
        path = self._paths[-1]
        if path in _TEXTS or path == _COMMENT:
            self.entries[-1][1][-1][path == _COMMENT] += "".join(self._text)
        elif path == _LOCALE:
            self.locales.append("".join(self._text))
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
    languages = [from_locale_name(locale) for locale in handler.locales]
    side = int(wanted is not None and languages[1:2] == [wanted] != languages[:1])
    rows: list[Row] = []
    for line, sides in handler.entries:
        sides += [["", ""]] * 2
        (word, comment), (translation, _comment) = sides[side], sides[1 - side]
        rows.append((line, [word, comment.strip() or translation], ""))
    return Document([Sheet(rows, WORD_AND_CLUE)], languages[side] if languages else None)
