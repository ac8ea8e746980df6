"""A reading is judged by its result. A file in doubt is asked about, or else refused."""

from itertools import islice, product

import pytest

from hangman_tui.importing.list_file import ListFile
from hangman_tui.importing.sheet import Choices
from tests.importing.writers import described, word_file

ALTERNATING = "cat\nit purrs at night\ndog\nit barks at cats\nowl\nit hoots softly\n"
GERMAN = [("Hund", "dog"), ("Käse", "cheese"), ("Fenster", "window"), ("Brücke", "bridge")]
GERMAN += [("Schule", "school"), ("Löffel", "spoon"), ("Stuhl", "chair")]


def lines(separator):
    return "\n".join(map(separator.join, GERMAN))


@pytest.mark.parametrize(
    ("content", "start"),
    [
        (lines("="), "Hund=dog"),
        (lines(";").encode("mac-roman"), "Hund=dog, Käse=cheese"),
        ("book;książka\nsnow;śnieg\nmonth;miesiąc\nfork;widelec".encode("cp1250"), "book=książka"),
        ("irmão;brother\ncoração;heart\nmaçã;apple".encode("cp1252"), "irmão=brother"),
        ("Word,Meaning\nแมว,cat\nหนังสือ,book", "cat=แมว, book=หนังสือ"),
        ("किताब,book\nपानी,water", "book=किताब"),
        (
            "pão;bread\nlimão;lemon\ncasa;house\nmesa;table\nporta;door".encode("cp1252"),
            "pão=bread",
        ),
        (word_file("I like apples.", "She reads a book."), "I like apples., She reads"),
        (
            "lantern\nmeadow\npebble\nhit the sack: go to bed",
            "lantern, meadow, pebble, hit the sack=go",
        ),
        ("it says meow at night,cat\nit barks at the postman,dog", "cat=it says meow"),
        ("French,English\nla pomme de terre,potato\nle mal de tête,headache", "la pomme de"),
        ("Emma\nDune\nUlysses\n2001: A Space Odyssey\nBeloved", "Emma, Dune"),
        (word_file("My class", "Learn these for Monday.", *lines(" : ").split("\n")), "Hund=dog"),
        ("1. cat     4. hen\n2. dog     5. rat\n3. owl     6. bee", "cat, dog, owl, hen, rat, bee"),
        ("cat - 1. a pet 2. a lion\ndog - 1. a pet\nowl - 1. a bird", "cat=1. a pet"),
    ],
)
def test_a_reading_that_is_clearly_right_is_taken(read, content, start):
    assert described(read(content)).startswith(start)


@pytest.mark.parametrize(
    "content", [lines(": ") + "\n\n* revise", "- " + lines("::").replace("\n", "\n- ")]
)
def test_pairs_with_colons_in_markdown(read, content):
    assert described(read(content, "list.md")).startswith("Hund=dog, Käse=cheese")


def test_a_list_in_a_script_that_cannot_be_played_says_so(run, words):
    out = run("words", "check", words("Word,Meaning\n猫,cat\n书,book")).out
    assert "--column 2 --clue-column 1" in out
    assert "“猫” cannot be played" in out


@pytest.mark.parametrize(
    ("content", "starts"),
    [
        *((lines(sign), ["Hund=dog", "Hund"]) for sign in ("-", " ", " / ")),
        (
            "Borrow: ödünç almak, almak, istemek\nThin: dar, ince, küçük\nHouse: yuva, bina, aile\n"
            "Road: yol, cadde, sokak\nBig: büyük, iri, kocaman\nFast: hızlı, çabuk, acele",
            ["Borrow=ödünç almak, almak", "ödünç almak@Borrow"],
        ),
        (
            "dog\nHund\nThe dog barks.\ncat\nKatze\nThe cat sleeps.\nowl\nEule\nThe owl hoots.",
            ["dog=Hund, cat=Katze, owl=Eule", "dog, Hund"],
        ),
        (
            "chien,dog,pomme,apple,table,table\nchat,cat,poire,pear,porte,door",
            ["chien=dog, chat=cat, pomme=apple", "chien, dog, pomme"],
        ),
        ("cat - purrs\ndog - barks\nowl - hoots\npolar bear", ["cat=purrs"] * 2),
        ("Pets;cat;meows\nPets;dog;barks\nPets;rat;squeaks", ["cat=meows@Pets", "cat=meows, "]),
        (
            "a small pet;cat\na loud pet;dog\na wise bird;owl",
            ["cat=a small pet", "a small pet=cat"],
        ),
        (
            "Hund;dog;;Käse;cheese\nStuhl;chair;;Löffel;spoon",
            ["Hund, Stuhl, dog", "Hund=dog, Stuhl=chair, Käse=cheese", "Hund=dog, Stuhl=chair"],
        ),
    ],
)
def test_a_file_in_doubt_has_readings_whose_choices_leave_no_doubt(weigh, read, content, starts):
    readings = weigh(content).readings
    assert len(readings) == len(starts)
    for reading, start in zip(readings, starts, strict=True):
        assert described(reading).startswith(start)
        assert read(content, **reading.choices.made()).deck.entries == reading.deck.entries


@pytest.mark.parametrize("separator", ["--", "\t", " - "])
def test_flags_give_their_choices_back(run, words, separator):
    flags = Choices(separator=separator).as_flags()
    found = run("words", "check", words(lines(separator)), "--json", *flags).json
    assert found["entries"][0]["clue"] == "dog"


def test_other_readings_of_a_long_file_are_tried_on_a_sample(weigh, monkeypatch):
    names = islice(map("".join, product("bdgklmnprst", "aeiou", repeat=2)), 2000)
    whole, read = [], ListFile.read
    monkeypatch.setattr(ListFile, "read", lambda *given: whole.append(given) or read(*given))
    content = "".join(f"{name}ção;dog\n" for name in names)
    verdict = weigh(content.encode("cp1252"))
    assert len(verdict.likeliest.deck.entries) == 2000
    assert len(whole) == 1


def test_words_check_shows_each_reading(run, words):
    result = run("words", "check", words(ALTERNATING))
    assert result.status == 0
    assert result.out.endswith(
        "Which is your list?\n"
        "  1. 3 entries · English · --separator newline\n"
        "       cat = it purrs at night\n"
        "       dog = it barks at cats\n"
        "       owl = it hoots softly\n"
        "  2. 6 entries · English · --separator none\n"
        "       cat\n"
        "       it purrs at night\n"
        "       dog\n"
    )


@pytest.mark.parametrize(
    "command", [["words", "import"], ["--words"], ["serve", "--words"], ["solve", "___", "--words"]]
)
def test_with_nobody_to_ask_a_doubt_is_refused_with_each_readings_flags(run, words, home, command):
    result = run(*command, words(ALTERNATING), lines=["1"])
    assert (result.status, result.out) == (1, "")
    assert "--separator newline" in result.err
    assert "--separator none" in result.err
    assert not list(home.glob("**/*.json"))


def test_at_a_terminal_a_command_asks(run, words, monkeypatch):
    monkeypatch.setattr("hangman_tui.cli.lists._is_someone_there", lambda _args: True)
    assert "6 entries, 0 skipped" in run("words", "import", words(ALTERNATING), lines=["2"]).out
    assert run("words", "import", words(ALTERNATING), "--name", "Other").status == 1


def test_the_plain_menu_asks(run, words):
    out = run(lines=["l", "a", words(ALTERNATING), "1", "1"]).out
    assert "Which is your list?" in out
    assert run("words", "show", "en", "list", "--json").json["entries"][0]["clue"]


@pytest.mark.parametrize(("separator", "count"), [("newline", 4), ("none", 8)])
def test_the_choice_is_kept_when_the_list_is_replaced(run, words, separator, count):
    run("words", "import", words(ALTERNATING), "--separator", separator)
    run("words", "rename", "list", "Pets")
    longer = words(f"{ALTERNATING}hen\nit lays an egg\n")
    found = run("words", "import", longer, "--name", "Pets", "--replace", "--json").json
    assert len(found["entries"]) == count


def test_a_kept_choice_does_not_spoil_a_clear_file(run, words):
    run("words", "import", words(ALTERNATING), "--separator", "newline")
    found = run("words", "import", words("cat\ndog\nowl\nhen"), "--replace", "--json").json
    assert len(found["entries"]) == 4
