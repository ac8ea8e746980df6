"""A right answer never costs a life."""

import pytest

from hangman_tui.engine.errors import Reason, Refused
from hangman_tui.engine.state import Kind, Move
from hangman_tui.game.plan import Plan
from tests.support import dealt, one_word

TERM = """Word;Meaning;Unit
das Auto;car;A
der Wagen;a car, a cart.;B
die Katze;cat;B
laufen;to run, to walk (fast);C
die Schule;school;D
sich freuen;to be glad;E
die Gabel, -n;fork;F
Hund (der);dog;G
Igel;It is small, and it stings.;H
Maus;It is small, and it squeaks.;I
"""
OTHER = "That fits too, but I want the other one. No life lost."
ADD = "Add the article or small word before it. No life lost."
ARTICLE = "The word is right, but I want another article. No life lost."
WON, WRONG = "That is the answer!", "That is not the answer."


@pytest.fixture(params=["file", "imported"])
def term(request, run, words):
    """Gives the flags that play a unit of the list."""
    path = words(TERM, "term.csv")
    if request.param == "file":
        return lambda unit: ("--words", path, "--lang", "de", "--category", unit)
    run("words", "import", path, "--lang", "de")
    return lambda unit: ("--lang", "de", "--category", f"term/{unit.lower()}")


@pytest.mark.parametrize(
    ("unit", "flags", "typed", "said"),
    [
        ("A", [], "der Wagen", OTHER),
        ("A", [], "wagen", OTHER),
        ("A", [], "das Haus", WRONG),
        ("A", ["--mode", "study"], "der Wagen", OTHER),
        ("H", [], "Maus", WRONG),
        ("C", ["--reverse"], "to walk", OTHER),
        ("C", ["--reverse"], "walk", OTHER),
        ("C", ["--reverse"], "run", ADD),
        ("C", ["--reverse"], "to fly", WRONG),
        ("D", [], "Schule", ADD),
        ("D", [], "der Schule", WRONG),
        ("D", [], "eine Schule", ARTICLE),
        ("G", [], "die Hund", ARTICLE),
        ("E", [], "freuen", ADD),
        ("F", [], "die Gabel, -n", WON),
        ("G", [], "der Hund", WON),
    ],
)
def test_in_an_own_list(run, term, unit, flags, typed, said):
    out = run(*term(unit), *flags, lines=[typed]).out
    assert said in out
    assert ("5 lives" in out) == (said == WRONG)


def test_the_other_word_is_free_after_a_restart_too(run, term):
    run(*term("A"), lines=["a"])
    assert OTHER in run("--resume", lines=["der Wagen"]).out


def test_a_clue_that_is_not_shown_has_no_other_word(run, words):
    flags = "--words", words(TERM, "term.csv"), "--lang", "de", "--category", "A", "--level", "hard"
    assert "wrong number of letters" in run(*flags, lines=["der Wagen"]).out


@pytest.mark.parametrize(
    ("language", "secret", "typed", "lives", "won"),
    [
        ("de", "Frosch", "der Frosch", 6, True),
        ("de", "Frosch", "DER FROSCH", 6, True),
        ("de", "Frosch", "der Hirsch", 5, False),
        ("de", "Frosch", "ein Frosch", 6, True),
        ("es", "agua", "el agua", 6, True),
        ("fr", "eau", "l’eau", 6, True),
        ("fr", "eau", "l'eau (f)", 6, True),
        ("ro", "merge", "a merge", 6, True),
        ("en", "eat", "to eat", 6, True),
    ],
)
def test_with_the_article_that_the_board_shows(language, secret, typed, lives, won):
    match = dealt(one_word(language, "first-words", secret))
    match.play(Move(Kind.ANSWER, typed))
    assert match.state.lives_left == lives
    assert match.state.won == won


def test_another_bundled_word_with_the_same_meaning():
    match = dealt(one_word("de", "first-words", "kennen"))
    with pytest.raises(Refused) as refusal:
        match.play(Move(Kind.ANSWER, "wissen"))
    assert refusal.value.reason is Reason.OTHER_WORD
    assert match.round.moves == ()


def test_practice_knows_the_other_words_of_the_file_that_it_goes_on_with(run, words):
    path = words("couch - a seat\nchair - a seat")
    run("--mode", "study", "--words", path, "--new-words", 1, lines=["/giveup"])
    match = dealt(Plan("practice"), now="2099-01-01", new_words=0)
    with pytest.raises(Refused):
        match.play(Move(Kind.ANSWER, "chair"))
