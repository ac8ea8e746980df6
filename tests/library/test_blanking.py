import pytest

from hangman_tui import get_alphabet
from hangman_tui.library.blanking import blanked, blanked_example


@pytest.mark.parametrize(
    ("secret", "text", "shown"),
    [
        ("cat", "Cats, a bobcat and a CAT.", "___, a ___ and a ___."),
        ("cat", "It is domesticated.", "It is domesticated."),
        ("polar bear", "A polar-bear cub.", "A ___ cub."),
        ("der Löffel", "Mein Teelöffel", "Mein ___"),
        ("ışık", "IŞIK yanıyor", "___ yanıyor"),
        ("c++ (a.k.a)", "not c or ka", "not c or ka"),
    ],
)
def test_blanking(secret, text, shown):
    assert blanked(text, secret, get_alphabet("tr" if "ı" in secret else "de")) == shown


@pytest.mark.parametrize(
    ("language", "secret", "example", "shown"),
    [
        ("fr", "l'école", "Mon école est grande.", "Mon ___ est grande."),
        ("fr", "l’eau", "Je bois de l'eau.", "Je bois de l'___."),
        ("fr", "s'appeler", "Je m'appelle Léa.", "Je m'___ Léa."),
        ("de", "sich freuen", "Wir freuen uns.", "Wir ___ uns."),
        ("de", "sich freuen", "Ich freue mich.", "Ich ___ mich."),
        ("de", "warten auf", "Er wartet auf den Bus.", "Er ___ auf den Bus."),
        ("de", "laufen", "Sie läuft schnell.", "Sie ___ schnell."),
        ("de", "der Hut", "Meine Hüte sind alt.", "Meine ___ sind alt."),
        ("de", "anrufen", "Ich rufe dich an.", "Ich ___ dich an."),
        ("de", "aufstehen", "Er steht früh auf.", "Er ___ früh auf."),
        ("ro", "a se spăla", "El se spală.", "El se ___."),
    ],
)
def test_an_example_hides_each_form_of_the_word(language, secret, example, shown):
    assert blanked_example(example, secret, get_alphabet(language)) == shown
