"""Telling a list's language."""

from random import Random

import pytest

from hangman_tui.importing.list_language import tell_language
from hangman_tui.library.bundled_lists import bundled_words


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("chien, maison, pomme, chaise, voiture", "fr"),
        ("perro, mesa, ventana, libro", "es"),
        ("cane, finestra, tappeto, specchio", "it"),
        ("der Hund, die Katze, das Haus", "de"),
        ("kedi, elma, kitap, kalem", "tr"),
        ("mleko, hleb, voz, čaša", "sr"),
        ("mlijeko, kruh, vlak, čaša, tjedan", "hr"),
        ("собака, молоко, книга", "ru"),
        ("Nachhaltigkeit, Überzeugung, Gewährleistung, Maßnahme", "de"),
        ("kissa, pöytä, metsä, leipä, koira", "und"),
        ("kissa, koira, talo, vesi, kirja", "en"),
        ("chat, pain, table, coin, four", "en"),
        ("obfuscate, loquacious, pernicious, ephemeral, quixotic", "en"),
        ("xqzt, bdgk", "en"),
    ],
)
def test_the_words_tell_what_the_letters_do_not(words, language):
    assert tell_language(words.split(", ")) == language


@pytest.mark.parametrize("code", ["en", "tr", "sr", "ro", "de", "es", "fr", "it", "pl"])
def test_a_languages_own_words_in_a_to_z(code):
    plain = sorted(filter(str.isascii, bundled_words(code)))
    samples = [Random(seed).sample(plain, 15) for seed in range(10)]
    assert set(map(tell_language, samples)) == {code}


def test_the_usual_language_holds_where_nothing_tells():
    assert tell_language(["xqzt"], "tr") == "tr"
    assert tell_language(["čaša"], "bs") == "bs"


def test_a_chosen_language_finds_its_column_by_the_words(read):
    content = "dog;chien\nhouse;maison\napple;pomme"
    assert read(content, language="fr").deck.entries[0].text == "chien"
    assert read(content, language="en").deck.entries[0].text == "dog"
