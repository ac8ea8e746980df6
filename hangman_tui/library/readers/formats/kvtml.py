"""KDE's vocabulary files, versions 1 and 2."""

from collections.abc import Iterator

from lxml import etree

from hangman_tui.library.readers.headings import stated_language
from hangman_tui.library.readers.limits import MAX_DEPTH, check_count, check_markup
from hangman_tui.library.readers.sheet import Document, Row, Sheet
from hangman_tui.notices import ListError, Topic

# For each language, by its number: the text, the comment and the example.
Sides = dict[str, list[str]]


def _parse(text: str) -> etree._Element:
    check_count(text.count("</o>") + text.count('<translation id="0"'))
    xml = text.lstrip().encode()
    check_markup([xml])
    if b"<!ENTITY" in xml:
        raise ListError(Topic.XML_ENTITIES)
    # It fetches nothing. Going on after an error lets the first check say more than "damaged".
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, recover=True)
    root = etree.fromstring(xml, parser)
    if root is not None and root.tag != "kvtml":
        raise ListError(Topic.NOT_KVTML)
    if root is not None and root.xpath("/*" * (MAX_DEPTH + 1)):
        raise ListError(Topic.TOO_DEEP, limit=MAX_DEPTH)
    for error in parser.error_log.filter_from_fatals():
        raise ListError(Topic.DAMAGED_AT, line=error.line)
    return root


def _own_text(element: etree._Element) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)])


def _entries(root: etree._Element) -> Iterator[tuple[etree._Element, str, Sides]]:
    """Each with its lesson."""
    lessons = {each.get("no"): each.text or "" for each in root.iterfind("lesson/desc")}
    for entry in root.iterfind("e"):
        sides = enumerate(entry.iterchildren("o", "t"))
        yield (
            entry,
            lessons.get(entry.get("m"), ""),
            {str(n): [_own_text(x), "", ""] for n, x in sides},
        )
    names = {each: each.findtext("name", "") for each in root.iterfind("lessons//container")}
    lessons = {entry.get("id"): name for x, name in names.items() for entry in x.iterfind("entry")}
    for entry in root.iterfind("entries/entry"):
        found: Sides = {}
        for number, side in enumerate(entry.iterchildren("translation")):
            parts = {part.tag: _own_text(part) for part in side}
            found[side.get("id", str(number))] = [
                parts.get(x, "") for x in ("text", "comment", "example")
            ]
        yield entry, lessons.get(entry.get("id"), ""), found


def read(text: str, wanted: str | None) -> Document:
    """The words are the first side of each entry, or the side in the wanted language."""
    root = _parse(text)
    locales = [each.text for each in root.iterfind("identifiers/identifier/locale")]
    locales = locales or [each.get("l") for each in root.iterfind("e[1]/*[@l]")]
    languages = [stated_language(locale or "") for locale in locales]
    spoken = wanted and wanted.partition("-")[0]
    side = languages.index(spoken) if spoken and spoken in languages else 0
    rows: list[Row] = []
    for entry, lesson, sides in _entries(root):
        word, comment, example = sides.pop(str(side), ("", "", ""))
        # The comment is the clue if there is one. The other sides are further columns.
        clue, *others = [*filter(None, [comment.strip()]), *(x[0] for x in sides.values())] or [""]
        rows.append((entry.sourceline or 0, [word, clue, example, *others], lesson))
    header = ("word", "clue", "example")
    return Document([Sheet(rows, header)], languages[side] if languages else None)
