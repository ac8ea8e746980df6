"""The language of the interface, which can change while the game runs."""

import gettext
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from hangman_tui.progress.settings import FROM_LOCALE, VALUES

CATALOGUES = Path(__file__).with_name("catalogues")
SOURCE_LANGUAGE = "en"
INTERFACE_LANGUAGES = tuple(code for code in VALUES["ui_lang"] if code != FROM_LOCALE)
_BY_LOCALE = {"sr": "sr-Cyrl", "sr@latin": "sr", "hr": "sr", "bs": "sr"}

_catalogue = gettext.NullTranslations()
_language = SOURCE_LANGUAGE


def _system_locale() -> str:
    """Windows sets no variable for its language. It has a name such as sr-Latn-RS."""
    if sys.platform != "win32":
        return ""
    import ctypes

    name, kernel = ctypes.create_unicode_buffer(100), ctypes.windll.kernel32
    kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), name, len(name), 0)
    return name.value


def from_locale(environment: Mapping[str, str]) -> str:
    """Reads the variables as gettext does, but the locale need not be installed."""
    chosen = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    for locale in (*environment.get("LANGUAGE", "").split(":"), chosen or _system_locale()):
        code = re.split(r"[-_.@]", locale.lower())[0]
        script = "@latin" if re.search("lati?n", locale.lower()) else ""
        code = _BY_LOCALE.get(code + script) or _BY_LOCALE.get(code, code)
        if code in INTERFACE_LANGUAGES:
            return code
    return SOURCE_LANGUAGE


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _catalogue, _language
    code = from_locale(os.environ) if code == FROM_LOCALE else code
    if code == SOURCE_LANGUAGE:
        _catalogue = gettext.NullTranslations()
    else:
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    _language = code


def _(message: str, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, **values: object) -> str:
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def N_(message: str) -> str:
    """Marks a message that is translated later, when it is shown."""
    return message
