"""Says a word with the system's own voice. The word goes to that program on its standard input."""

import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import NamedTuple

_PATIENCE_SECONDS = 10


class Synthesiser(NamedTuple):
    list_voices: tuple[str, ...]
    # Finds each voice in what that prints, with its language.
    voice: str
    # The command that reads its standard input aloud, with {voice} in it.
    speak: tuple[str, ...]


ESPEAK = Synthesiser(
    ("espeak-ng", "--voices"),
    r"^ *\d+ +(?P<voice>(?P<language>[a-z]+)(?:-gb|-fr)?) ",
    ("espeak-ng", "-v", "{voice}", "-s", "140", "-b", "1", "--stdin"),
)
SAY = Synthesiser(
    ("say", "-v", "?"),
    r"^(?P<voice>\S.*?) +(?P<language>[a-z]+)_\w+ +#",
    ("say", "-v", "{voice}", "-f", "-"),
)
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_WINDOWS_SETUP = (
    "Add-Type -AssemblyName System.Speech; $s = [Speech.Synthesis.SpeechSynthesizer]::new();"
)
WINDOWS = Synthesiser(
    (*_POWERSHELL, f"{_WINDOWS_SETUP} $s.GetInstalledVoices().VoiceInfo.Culture.Name"),
    r"^(?P<voice>(?P<language>[a-z]+)-[A-Za-z-]+)",
    (
        *_POWERSHELL,
        f"{_WINDOWS_SETUP} $s.SelectVoiceByHints('NotSet', 'NotSet', 0, '{{voice}}');"
        " $s.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())",
    ),
)
SYSTEM_SYNTHESISER = {"darwin": SAY, "win32": WINDOWS}.get(sys.platform, ESPEAK)


def _as_speech(text: str) -> str:
    """Notes in brackets go, and so do all signs: a synthesiser takes [[ ]] for a command."""
    return re.sub(r"[^\w'’ -]+", " ", re.sub(r"\(.*?\)", "", text)).strip()


class Speaker:
    def __init__(self) -> None:
        self._synthesiser = SYSTEM_SYNTHESISER
        self._voices: dict[str, str] = {}
        self._search: Thread | None = None
        self._speaking: subprocess.Popen[bytes] | None = None

    def look_for_voices(self, then: Callable[[], object] = lambda: None) -> Thread:
        """Look for them once, in the background. There is no voice until `then` is called."""
        if not self._search:
            self._search = Thread(target=self._find_voices, args=[then], daemon=True)
            self._search.start()
        return self._search

    def _find_voices(self, then: Callable[[], object]) -> None:
        with suppress(OSError, subprocess.SubprocessError):
            listed = subprocess.run(
                self._synthesiser.list_voices,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            ).stdout.decode(errors="replace")
            found = re.finditer(self._synthesiser.voice, listed, re.MULTILINE)
            self._voices = {each["language"]: each["voice"] for each in reversed(list(found))}
            then()

    def _voice(self, language: str) -> str | None:
        return self._voices.get(language.partition("-")[0])

    def has_voice(self, language: str) -> bool:
        return self._voice(language) is not None

    def say(self, text: str, language: str) -> None:
        """Start saying the text, and break off the word before."""
        if not (voice := self._voice(language)):
            return
        if self._speaking:
            self._speaking.kill()
        command = [part.replace("{voice}", voice) for part in self._synthesiser.speak]
        with suppress(OSError):
            self._speaking = process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            Thread(target=process.wait, daemon=True).start()
            assert process.stdin
            with process.stdin as pipe:
                pipe.write(f"{_as_speech(text)}\n".encode())
