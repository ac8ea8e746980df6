"""Says a word with the system's own voice. The word goes to that program on its standard input."""

import re
import subprocess
import sys
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import NamedTuple

_PATIENCE_SECONDS = 10
# Apple lists its voices by name, so in English, German, Spanish, French and Italian a novelty or a
# robot comes first. These are its standard ones. A name may be followed by a note in brackets.
STANDARD_VOICES = ("Samantha", "Daniel", "Anna", "Mónica", "Monica", "Thomas", "Alice")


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
# Unlike System.Speech, this class has the voices that Settings installs.
_WINDOWS_SETUP = """
$speech = [Windows.Media.SpeechSynthesis.SpeechSynthesizer,Windows.Media,ContentType=WindowsRuntime]
"""
# PowerShell cannot wait for a WinRT operation, and cannot name the generic method that does.
_WINDOWS_SPEAK = """
    Add-Type -AssemblyName System.Runtime.WindowsRuntime
    $speaker = $speech::new()
    $speaker.Voice = @($speech::AllVoices | Where-Object Language -eq '{voice}')[0]
    $text = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd()
    $asTask = [System.WindowsRuntimeSystemExtensions].GetMethods() | Where-Object {
        $_.Name -eq 'AsTask' -and $_.GetParameters().Count -eq 1 -and
        $_.GetParameters()[0].ParameterType.Name -eq 'IAsyncOperation`1'
    } | Select-Object -First 1
    $asTask = $asTask.MakeGenericMethod([Windows.Media.SpeechSynthesis.SpeechSynthesisStream])
    $sound = $asTask.Invoke($null, @($speaker.SynthesizeTextToStreamAsync($text))).Result
    $stream = [IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($sound.GetInputStreamAt(0))
    [Media.SoundPlayer]::new($stream).PlaySync()
"""
WINDOWS = Synthesiser(
    (*_POWERSHELL, _WINDOWS_SETUP + "$speech::AllVoices.Language"),
    r"^(?P<voice>(?P<language>[a-z]+)-[A-Za-z-]+)",
    (*_POWERSHELL, _WINDOWS_SETUP + _WINDOWS_SPEAK),
)
SYSTEM_SYNTHESISER = {"darwin": SAY, "win32": WINDOWS}.get(sys.platform, ESPEAK)


def as_speech(text: str) -> str:
    """Take out notes in brackets, and all signs, as a synthesiser takes [[ ]] for a command.

    A mark on a letter stays, such as the stress in соба́ка.
    """
    text = re.sub(r"\(.*?\)", "", text)
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "'’-" else " " for c in text)
    return " ".join("".join(kept).split())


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
            for each in sorted(found, key=lambda x: x["voice"].split()[0] not in STANDARD_VOICES):
                self._voices.setdefault(each["language"], each["voice"])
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
                pipe.write(f"{as_speech(text)}\n".encode())
