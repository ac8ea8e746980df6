"""Anki's packages, as its own library writes them, and its text exports."""

import io
import sqlite3
import zipfile

import pytest

from hangman_tui.notices import ListError, Topic
from tests.importing.writers import anki_package, described, zipped

OWN_TYPE = ("Id", "English", "German", "Example")


@pytest.fixture(params=["collection.anki21", "collection.anki21b"])
def package(request, tmp_path):
    def write(*notes):
        content = anki_package(tmp_path, notes, legacy=request.param.endswith("21"))
        # The other is the decoy.
        assert {request.param, "collection.anki2"} < set(
            zipfile.ZipFile(io.BytesIO(content)).namelist()
        )
        return content

    return write


def test_a_note_is_one_entry_however_many_cards_it_has(read, package):
    content = package(
        ("Default", "Basic", ["<b>Löffel</b>[sound:a.mp3]", "spoon&nbsp;<img src=a.png>"]),
        ("Default", "Basic (and reversed card)", ["Brücke", "bridge"]),
    )
    assert described(read(content)) == "Löffel=spoon, Brücke=bridge"


def test_decks_are_categories(read, package):
    content = package(
        ("German::Unit 1", "Basic", ["Bank", "bench"]),
        ("German::Unit 2", "Basic", ["Bank", "bank"]),
        ("German::Unit 2", "Cloze", ["Das {{c1::Geld::noun: n}} fehlt."]),
    )
    assert described(read(content)) == (
        "Bank=bench@Unit 1, Bank=bank@Unit 2, Geld=Das ___ fehlt. (noun: n)@Unit 2"
    )


@pytest.mark.parametrize(
    ("fields", "entries"),
    [
        (["harbour<br><i>We reached the harbour.</i>", "Hafen"], "harbour=Hafen"),
        (["What is a long trip?", "journey"], "journey=What is a long trip?"),
        (["<img src=cat.png>", "cat"], "cat"),
    ],
)
def test_the_front_is_not_always_the_word(read, package, fields, entries):
    assert described(read(package(("Default", "Basic", fields)))) == entries


def test_the_fields_are_columns(read, package):
    content = package(("Default", OWN_TYPE, ["1", "dog", "Hund", "Der Hund bellt."]))
    assert described(read(content)) == "dog=Hund"
    assert described(read(content, language="de")) == "Hund=dog"
    assert read(content, column="German").deck.entries[0].example == "Der Hund bellt."


def test_a_collection_cannot_run_a_query_of_its_own(read):
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIEW col AS SELECT '' AS models, '' AS decks")
    database.execute("CREATE TABLE fields (ntid, name)")
    database.execute("CREATE TABLE decks (id, name)")
    database.execute("CREATE TABLE cards (nid, odid, did, ord)")
    database.execute("CREATE TABLE notes AS SELECT 1 AS id, 1 AS mid, 'cat' AS flds")
    with pytest.raises(ListError) as refusal:
        read(zipped({"collection.anki2": database.serialize()}))
    assert refusal.value.notice.topic is Topic.DAMAGED


@pytest.mark.parametrize(
    ("content", "entries"),
    [
        ("#tags:pets\ncat\t<b>purrs</b>", "cat=purrs"),
        ("#Deck:Pets\ncat;<b>purrs</b>\ndog;barks", "cat=purrs, dog=barks"),
        ("#notetype:Basic\ncat,<i>purrs</i>\ndog,barks", "cat=purrs, dog=barks"),
        ("#deck:Pets\nFront,Back\ncat,purrs\ndog,barks", "cat=purrs, dog=barks"),
        ("#guid column:1\nabc\tcat\tpurrs", "cat=purrs"),
        ("#deck column:3\ncat|purrs|Pets\nowl|hoots|Birds", "cat=purrs@Pets, owl=hoots@Birds"),
        ("#columns:Back;Front\npurrs;cat\nbarks;dog", "cat=purrs, dog=barks"),
        ("#tags: mine\ncat - purrs\ndog - barks", "cat=purrs, dog=barks"),
        ("#tags: mine\ncat: purrs\ndog: barks", "cat=purrs, dog=barks"),
        ("#html:true\nAt {{c1::noon::12:00}}.", "noon=At ___. (12:00)"),
        (
            "#html:true\nIt is {{c1::very {{c2::hot::h}}}}.",
            "very hot=It is ___., hot=It is very ___. (h)",
        ),
        ("#html:true\n{{c1::image-occlusion:rect:left=.1}}\n{{c1::Rome}} fell.", "Rome=___ fell."),
    ],
)
def test_text_exports(read, content, entries):
    assert described(read(content)) == entries


def test_decks_of_one_name_keep_their_parents(read, package):
    decks = "German::Book 1::Unit 1", "German::Book 2::Unit 1", "German::Book 2::Unit 2"
    notes = list(zip(decks, ("Hund", "Katze", "Maus"), strict=True))
    parts = "Hund@Book 1 › Unit 1, Katze@Book 2 › Unit 1, Maus@Unit 2"
    assert described(read(package(*((deck, "Basic", [word]) for deck, word in notes)))) == parts
    assert described(read("#deck column:1\n" + "\n".join(map("\t".join, notes)))) == parts


def test_a_cloze_counts_in_any_field(read, package):
    content = package(("Default", ("Id", "Sentence"), ["17", "Das {{c1::Geld}} fehlt."]))
    assert described(read(content)) == "Geld=Das ___ fehlt."
