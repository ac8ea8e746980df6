"""Reads the value of a flag, or says what was expected."""

import re
from argparse import ArgumentTypeError
from contextlib import suppress
from datetime import date

from hangman_tui.game.players import LONGEST_NAME, Players, typed_teams
from hangman_tui.library.cleaning import visible_name
from hangman_tui.notices import GameError
from hangman_tui.settings import MOST_NEW_WORDS


def count(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4 and int(text)):
        raise ArgumentTypeError(f"expected a number from 1 to 9999, not {text!r}")
    return int(text)


def new_words(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4 and int(text) <= MOST_NEW_WORDS):
        raise ArgumentTypeError(f"expected a number from 0 to {MOST_NEW_WORDS}, not {text!r}")
    return int(text)


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"expected a day as YYYY-MM-DD, not {text!r}") from None


def teams(text: str) -> Players:
    try:
        return typed_teams(text)
    except GameError:
        wanted = f"two to four different names of at most {LONGEST_NAME} characters"
        raise ArgumentTypeError(f'expected {wanted}, such as "Red,Blue"') from None


def encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        raise ArgumentTypeError("expected one such as utf-8, utf-16 or cp1250") from None
    return name


def separator(text: str) -> str:
    names = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";"}
    names |= dict.fromkeys(("newline", "\\n", "\n"), "newline")
    text = names.get(text.lower(), text)
    if text != "none" and (not text or not set(text).isdisjoint('"\r\n')):
        raise ArgumentTypeError("expected characters other than a quote, tab, newline, or none")
    return text


def port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) < 2**16):
        raise ArgumentTypeError(f"expected a number from 0 to 65535, not {text!r}")
    return int(text)


def host(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9.:%_-]+", host := text.strip("[]")):
        raise ArgumentTypeError(f"expected an address such as 0.0.0.0, not {text!r}")
    return host


def class_name(text: str) -> str:
    if not (name := visible_name(text)):
        raise ArgumentTypeError(f"expected a name such as 7B, not {text!r}")
    return name


def public_url(text: str) -> str:
    """An empty one clears the URL that a class has."""
    from yarl import URL

    if text.lower() in ("", "none"):
        return ""
    # A semicolon would end the path in the cookie.
    is_url = re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#;]*)?", text) and text.isprintable()
    with suppress(ValueError):
        if is_url and URL(text).host_port_subcomponent:
            return text
    raise ArgumentTypeError(f"expected one such as https://example.org, or none, not {text!r}")
