"""The body of a Word file as its reader sees it, without what Word only keeps in the file."""

from typing import Any, NamedTuple
from zipfile import ZipFile

from docx.oxml.ns import nsmap, qn
from docx.oxml.parser import OxmlElement, parse_xml

from hangman_tui.importing import limits
from hangman_tui.importing.formats.workbook_size import unpacked

# A "strict" file has the same elements under another name.
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_UNSEEN = (
    # A text box as older Words show it, which repeats its text.
    ".//*[local-name() = 'Fallback']",
    # Tracked changes.
    ".//w:tr[w:trPr/w:del] | .//w:del | .//w:moveFrom",
    # Hidden text, and the prompt in a field that nobody has filled.
    ".//w:r[w:rPr/w:vanish[not(@w:val) or @w:val = 'true' or @w:val = '1']]",
    ".//w:r[w:rPr/w:rStyle/@w:val = 'PlaceholderText']",
    ".//w:sdt[w:sdtPr/w:showingPlcHdr]/w:sdtContent//w:r",
    ".//w:sdt[w:sdtPr//w:docPartGallery/@w:val = 'Table of Contents']",
)
# What autocorrect makes of --> and ==>, and their like, in the font Wingdings.
_ARROWS = "\uf0e0\uf0e8\uf0f0\uf0f3\uf0df\uf0e7"


class Styles(NamedTuple):
    # In small letters, by their ids.
    names: dict[str, str]
    # The ids of those that make text bold.
    bold: set[str]


def _parse(xml: bytes) -> Any:
    return parse_xml(xml.replace(_STRICT, nsmap["w"].encode()))


def _styles(xml: bytes | None) -> Styles:
    styles = _parse(xml).style_lst if xml else []
    names = {style.styleId: (style.name_val or "").lower() for style in styles}
    bold = {x.styleId for x in styles if x.rPr is not None and x.rPr.b is not None and x.rPr.b.val}
    return Styles(names, bold | {"Strong"})


def _show_signs(body: Any) -> None:
    """Make arrows and breaks part of the text, from which python-docx would leave them out."""
    for symbol in body.xpath(".//w:sym"):
        if chr(int(symbol.get(qn("w:char"), "0"), 16) | 0xF000) in _ARROWS:
            symbol.addnext(arrow := OxmlElement("w:t"))
            arrow.text = _ARROWS[0]
    for text in body.iter(qn("w:t")):
        if text.text and not text.text.isascii():
            text.text = text.text.translate(dict.fromkeys(map(ord, _ARROWS), " → "))
    for page_break in body.xpath(".//w:br[@w:type]"):
        page_break.attrib.clear()


def body_of(archive: ZipFile) -> tuple[Any, Styles]:
    """It reads the parts itself, as `docx.Document` refuses a template, or a file with macros."""
    parts = dict(unpacked(archive))
    limits.check_markup(parts.values())
    body = _parse(next(xml for name, xml in parts.items() if name.startswith("word/document"))).body
    # Its paragraphs are read as a text file is, so they have the limit of one.
    size = sum(len(each.text or "") for each in body.iter(qn("w:t")))
    limits.check_text(size, limit=limits.MAX_BYTES)
    for path in _UNSEEN:
        for element in body.xpath(path):
            element.getparent().remove(element)
    _show_signs(body)
    for box in reversed(list(body.iter(qn("w:txbxContent")))):
        # A text box is stored within a paragraph, but its lines are their own.
        next(box.iterancestors(qn("w:p"))).addnext(box)
    return body, _styles(parts.get("word/styles.xml"))
