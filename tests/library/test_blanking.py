import pytest

from hangman_tui import get_alphabet
from hangman_tui.library.blanking import blanked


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
