"""The body of a Word file as its reader sees it, without what Word only keeps in the file."""

from typing import Any, NamedTuple
from zipfile import ZipFile

from docx.oxml.ns import nsmap, qn
from docx.oxml.parser import parse_xml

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
_ARROWS = dict.fromkeys((0xF0E0, 0xF0E8, 0xF0F0, 0xF0F3, 0xF0DF, 0xF0E7), " → ")
_RUN, _TEXT, _CHARACTER = map(qn, ("w:r", "w:t", "w:char"))
_SIGNS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_SIGNS |= {qn("w:tab"): "\t", qn("w:ptab"): "\t"}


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


def text_of(element: Any) -> str:
    """The text of a run or a paragraph. python-docx would leave out arrows and page breaks."""
    parts = (
        (part.text or "") if part.tag == _TEXT else _SIGNS.get(part.tag) or _symbol(part)
        for run in element.iter(_RUN)
        for part in run
    )
    return "".join(parts).translate(_ARROWS)


def _symbol(part: Any) -> str:
    code = int(part.get(_CHARACTER, "0"), 16) | 0xF000
    return _ARROWS.get(code, "")


def body_of(archive: ZipFile) -> tuple[Any, Styles]:
    """It reads the parts itself, as `docx.Document` refuses a template, or a file with macros."""
    parts = dict(unpacked(archive))
    limits.check_markup(parts.values())
    body = _parse(next(xml for name, xml in parts.items() if name.startswith("word/document"))).body
    # Its paragraphs are read as a text file is, so they have the limit of one.
    size = sum(len(each.text or "") for each in body.iter(_TEXT))
    limits.check_text(size, limit=limits.MAX_BYTES)
    for path in _UNSEEN:
        for element in body.xpath(path):
            element.getparent().remove(element)
    for box in reversed(list(body.iter(qn("w:txbxContent")))):
        # A text box is stored within a paragraph, but its lines are their own.
        next(box.iterancestors(qn("w:p"))).addnext(box)
    return body, _styles(parts.get("word/styles.xml"))
