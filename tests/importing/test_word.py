"""Word's documents."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.importing.writers import described, word_file, word_file_with, zipped

PETS = [["cat", "purrs"], ["dog", "barks"]]
BIRDS = [["owl", "hoots"], ["hen", "clucks"]]
HEADER = [["Word", "Meaning"]]
ONE_LIST = "cat=purrs, dog=barks"
ALL = "cat=purrs, dog=barks, owl=hoots, hen=clucks"
TWO_LISTS = "cat=purrs@Pets, dog=barks@Pets, owl=hoots@Birds, hen=clucks@Birds"
LINES = [" - ".join(pair) for pair in PETS + BIRDS]


@pytest.mark.parametrize(
    ("blocks", "entries"),
    [
        ([PETS], ONE_LIST),
        ([("Week 4", "Title"), "Learn these by Friday.", HEADER + PETS, "Good luck!"], ONE_LIST),
        ([[["Name:", "Date: ______"]], "", HEADER + PETS], ONE_LIST),
        ([PETS * 2, *[(f"Read page {n}.", "List Bullet") for n in range(3)]], ONE_LIST),
        ([[["My words"], *HEADER, *PETS]], ONE_LIST),
        ([("Pets", "Heading 1"), "Say each one.", PETS, ("Birds", "Heading 1"), BIRDS], TWO_LISTS),
        (["Pets", HEADER + PETS, "", "Birds:", HEADER + BIRDS], TWO_LISTS),
        ([[*HEADER, ["Pets"], *PETS, ["Birds"], *BIRDS]], TWO_LISTS),
        ([[["Pets", "", "Birds", ""], PETS[0] + BIRDS[0], PETS[1] + BIRDS[1]]], TWO_LISTS),
        ([[["cat\ndog\nowl\nhen", "purrs\nbarks\nhoots\nclucks"]]], ALL),
        ([[["\n".join(LINES[:3]), LINES[3]]]], ALL),
        ([[[line] for line in LINES]], ALL),
        ([PETS[:1], *LINES[1:]], ALL),
        (["Learn these words by Friday.", *LINES, "Then write a story."], ALL),
        (["\n".join(LINES)], ALL),
        (["cat\t\t\tpurrs", "dog\t barks"], ONE_LIST),
        (["cat;purrs", "dog;barks"], ONE_LIST),
        (["*cat* purrs", "*dog* barks"], ONE_LIST),
        ([line for word, clue in PETS + BIRDS for line in (f"*{word}*", clue, "")], ALL),
        (
            ["cat\nIt is shy.", "", "dog\nloud", "", "owl\nwise"],
            "cat=It is shy., dog=loud, owl=wise",
        ),
        (["*Pets*", *LINES[:2], "*Birds*", *LINES[2:]], TWO_LISTS),
        (["*Pets:* cat, dog", "*Birds:* owl, hen"], "cat@Pets, dog@Pets, owl@Birds, hen@Birds"),
        (["For Monday", ("cat", "List Number"), ("dog", "List Number")], "cat, dog"),
        (["cat      purrs", "dog   barks"], ONE_LIST),
        (["cat ........ purrs", "dog........barks"], ONE_LIST),
        (["My pets", *LINES, *LINES, "Good luck!"], ALL),
        ([[["1. cat", "3. owl"], ["2. dog", "4. hen"]]], "cat, owl, dog, hen"),
        (
            [[["Word", "Monday", "Tuesday", "Friday"], *([x, "", "", ""] for x in ("cat", "dog"))]],
            "cat, dog",
        ),
        (
            [
                [["German", "English"], ["Hund", "dog"]],
                "",
                [["English", "German"], ["cat", "Katze"]],
            ],
            "Hund=dog, Katze=cat",
        ),
        (["*cat*", "*dog*"], "cat, dog"),
        (["*der* Hund", "*die* Katze"], "der Hund, die Katze"),
        (["*sh*ip", "fi*sh*"], "ship, fish"),
    ],
)
def test_tables_and_paragraphs(read, blocks, entries):
    assert described(read(word_file(*blocks))) == entries


def test_the_flags_work_on_paragraphs(read):
    content = word_file("cat", "It is a pet.", "dog", "barks")
    assert described(read(content, separator="newline")) == "cat=It is a pet., dog=barks"


def test_every_paragraph_and_row_is_accounted_for(read):
    reading = read(word_file(("Pets", "Title"), "Learn these by Friday.", "", HEADER + PETS))
    assert [line for line, _use in reading.other_lines] == [1, 4]
    assert [each.line for each in reading.skipped] == [2]
    assert reading.entry_lines() == [5, 6]


def test_text_that_word_wraps_is_read_once(read):
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    box = f"<w:txbxContent><w:p>{run('owl')}</w:p><w:p>{run('hen')}</w:p></w:txbxContent>"
    body = (
        f"<w:p>{run('c')}<w:del><w:r><w:delText>o</w:delText></w:r></w:del>"
        f"<w:ins>{run('a')}</w:ins><w:hyperlink>{run('t')}</w:hyperlink></w:p>"
        f"<w:sdt><w:sdtContent><w:p>{run('dog')}</w:p></w:sdtContent></w:sdt>"
        f"<w:p><w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
        f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r></w:p>"
    )
    reading = read(word_file_with(body))
    assert described(reading) == "cat, dog, owl, hen"
    assert reading.skipped == []


def paragraph(*runs):
    return "<w:p>" + "".join(f"<w:r>{run}</w:r>" for run in runs) + "</w:p>"


def text(words):
    return f'<w:t xml:space="preserve">{words}</w:t>'


def row(*cells, properties=""):
    filled = "".join(f"<w:tc>{paragraph(text(cell))}</w:tc>" for cell in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{filled}</w:tr>"


@pytest.mark.parametrize(
    ("body", "entries"),
    [
        (paragraph(text("cat\uf0e0purrs")), "cat=purrs"),
        (paragraph(text("cat"), '<w:sym w:char="F0E8"/>', text("purrs")), "cat=purrs"),
        (paragraph(text("cat"), f"<w:rPr><w:vanish/></w:rPr>{text('s')}"), "cat"),
        (
            f'<w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr><w:r>{text("Pets")}</w:r></w:p>'
            + paragraph(text("cat")),
            "cat",
        ),
        (
            f"<w:tbl>{row(*PETS[0])}{row(*BIRDS[0], properties='<w:del/>')}{row(*PETS[1])}</w:tbl>",
            ONE_LIST,
        ),
        (f"<w:tbl>{row(*PETS[0])}{row('owl')}{row(*PETS[1])}</w:tbl>", "cat=purrs, owl, dog=barks"),
    ],
)
def test_what_word_keeps_in_a_file_but_does_not_show(read, body, entries):
    assert described(read(word_file_with(body))) == entries


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            b"schemas.openxmlformats.org/wordprocessingml/2006/main",
            b"purl.oclc.org/ooxml/wordprocessingml/main",
        ),
        (b"document.main+xml", b"template.main+xml"),
        (
            b"openxmlformats-officedocument.wordprocessingml.document",
            b"ms-word.document.macroEnabled",
        ),
    ],
)
def test_a_strict_file_a_template_and_one_with_macros(read, old, new):
    archive = ZipFile(BytesIO(word_file(PETS)))
    members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in member for member in members.values())
    content = zipped({name: member.replace(old, new) for name, member in members.items()})
    assert described(read(content)) == ONE_LIST
