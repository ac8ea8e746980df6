"""Hearing a word, with Debian's espeak-ng writing its sound to a file."""

import os
import shutil
import time
import wave

import pytest

from hangman_tui import speech
from tests.support import plan_for
from tests.tui.player import playing


@pytest.fixture
def espeak(tmp_path, monkeypatch, request, no_voice):
    """The folder in which it leaves its arguments, its input and its sound."""
    if not (real := shutil.which("espeak-ng")):
        give_up = pytest.fail if request.config.getoption("--require-programs") else pytest.skip
        give_up("needs espeak-ng")
    (folder := tmp_path / "espeak").mkdir()
    (folder / "espeak-ng").write_text(
        f"""#!/bin/sh
        [ "$1" = --voices ] && exec {real} "$@"
        cd {folder}
        echo "$@" > arguments
        tee input | {real} "$@" -w sound.wav
        touch done
        while [ -e hold ]; do sleep 0.05; done
        """
    )
    (folder / "espeak-ng").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(speech, "SYSTEM_SYNTHESISER", speech.ESPEAK)
    return folder


def heard(folder):
    deadline = time.monotonic() + 30
    while not (folder / "done").exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    with wave.open(str(folder / "sound.wav")) as sound:
        assert sound.getnframes() > sound.getframerate() / 4
    return (folder / "input").read_text(encoding="utf-8").strip()


def ready_speaker():
    speaker = speech.Speaker()
    speaker.look_for_voices().join()
    return speaker


def test_espeak_has_a_voice_for_each_of_our_languages(espeak):
    codes = [
        "en",
        "tr",
        "sr",
        "sr-Cyrl",
        "ro",
        "de",
        "es",
        "fr",
        "it",
        "pl",
        "el",
        "ru",
        "hr",
        "bs",
    ]
    assert all(map(ready_speaker().has_voice, codes))
    assert not ready_speaker().has_voice("und")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("l'eau (f)", "l'eau"),
        ("-w stolen.wav", "-w stolen wav"),
        ("$(touch x); `word` [[a]]", "word   a"),
        ("соба́ка", "соба́ка"),
    ],
)
def test_a_word_is_only_ever_data(espeak, text, said):
    ready_speaker().say(text, "fr")
    assert heard(espeak).split() == said.split()
    assert (espeak / "arguments").read_text() == "-v fr-fr -s 140 -b 1 --stdin\n"


def test_plain_mode_offers_it_after_a_round(espeak, run, words, monkeypatch):
    monkeypatch.setattr("hangman_tui.plain.rounds._WAIT_FOR_VOICES", None)
    out = run("--lang", "tr", "--words", words("ışık"), lines=["/giveup", "l"]).out
    assert "listen (l)" in out
    assert heard(espeak) == "ışık"


def test_without_a_voice_it_is_not_offered(run, words):
    assert "listen" not in run("--words", words("cat"), lines=["/giveup"]).out


async def test_a_card_is_heard_and_the_next_key_does_not_wait(espeak):
    (espeak / "hold").touch()
    async with playing(plan_for("Bär", language="de", mode="study")) as player:
        player.app._speaker.look_for_voices().join()
        await player.settle()
        await player.press("l", "enter")
        assert player.screen == "GameBoard"
        assert heard(espeak) == "Bär"
        await player.press(*"bär")
        assert "L Listen" in player.text
    (espeak / "hold").unlink()


MAC_VOICES = """\
Albert              en_US    # Hello!
Eddy (German (Germany)) de_DE    # Hallo!
Eddy (Spanish (Spain)) es_ES    # ¡Hola!
Mónica              es_ES    # ¡Hola!
Samantha (English (US)) en_US    # Hello!
"""


@pytest.mark.parametrize(
    ("synthesiser", "listed", "language", "voice"),
    [
        (speech.SAY, MAC_VOICES, "en", "Samantha (English (US))"),
        (speech.SAY, MAC_VOICES, "es", "Mónica"),
        (speech.SAY, MAC_VOICES, "de", "Eddy (German (Germany))"),
        (speech.WINDOWS, "en-US\r\nde-DE\r\n", "de", "de-DE"),
    ],
)
def test_a_standard_voice_is_chosen_on_other_systems(
    words, monkeypatch, synthesiser, listed, language, voice
):
    listing = synthesiser._replace(list_voices=("cat", words(listed)))
    monkeypatch.setattr(speech, "SYSTEM_SYNTHESISER", listing)
    assert ready_speaker()._voice(language) == voice
