"""KDE's vocabulary files, versions 1 and 2."""

from lxml import etree

from hangman_tui.importing.headings import stated_language
from hangman_tui.importing.limits import MAX_DEPTH, check_count, check_markup
from hangman_tui.importing.sheet import Document, Row, Sheet
from hangman_tui.notices import ListError, Topic

_PARTS = ("text", "comment", "example")
# The parts of an entry in each language, by that language's number.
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


def _sides(entry: etree._Element) -> Sides:
    sides = {str(n): [_own_text(x), "", ""] for n, x in enumerate(entry.iterchildren("o", "t"))}
    for number, side in enumerate(entry.iterchildren("translation")):
        parts = {part.tag: _own_text(part) for part in side}
        sides[side.get("id", str(number))] = [parts.get(tag, "") for tag in _PARTS]
    return sides


def _lessons(root: etree._Element) -> dict[str, str]:
    """The lessons' names: in version 1 by the lesson's number, in version 2 by the entry's id."""
    names = {each: each.findtext("name", "") for each in root.iterfind("lessons//container")}
    by_id = {entry.get("id"): name for x, name in names.items() for entry in x.iterfind("entry")}
    return by_id or {each.get("no"): each.text or "" for each in root.iterfind("lesson/desc")}


def read(text: str, wanted: str | None) -> Document:
    """Read KVTML. The words are each entry's first side, or the one in the wanted language."""
    root = _parse(text)
    locales = [each.text for each in root.iterfind("identifiers/identifier/locale")]
    locales = locales or [each.get("l") for each in root.iterfind("e[1]/*[@l]")]
    languages = [stated_language(locale or "") for locale in locales]
    spoken = wanted and wanted.partition("-")[0]
    side = languages.index(spoken) if spoken and spoken in languages else 0
    rows, lessons = list[Row](), _lessons(root)
    for entry in root.findall("e") + root.findall("entries/entry"):
        sides, lesson = _sides(entry), lessons.get(entry.get("id") or entry.get("m"), "")
        word, comment, example = sides.pop(str(side), ("", "", ""))
        # The comment is the clue if there is one. The other sides are further columns.
        clue, *others = [*filter(None, [comment.strip()]), *(x[0] for x in sides.values())] or [""]
        rows.append((entry.sourceline or 0, [word, clue, example, *others], lesson))
    return Document(
        [Sheet(rows, ("word", "clue", "example"))], languages[side] if languages else None
    )
