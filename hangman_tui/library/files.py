"""A player's own list: UTF-8, one entry a line."""

from pathlib import Path

from hangman_tui.engine.game import MIN_LETTERS
from hangman_tui.library.cleaning import MAX_ENTRY_LENGTH, printable
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.languages import get_alphabet


class ListError(Exception):
    """A file that cannot be played. The message names the cause."""


def read_deck(path: Path, language: str) -> Deck:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise ListError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise ListError(f"{path}: not UTF-8 text") from error
    alphabet = get_alphabet(language)
    texts = list(dict.fromkeys(filter(None, map(printable, lines))))
    if not texts:
        raise ListError(f"{path}: the file is empty")
    texts = [
        t for t in texts if len(alphabet.keys_of(t)) >= MIN_LETTERS and len(t) <= MAX_ENTRY_LENGTH
    ]
    if not texts:
        raise ListError(f"{path}: no entry has at least {MIN_LETTERS} letters")
    pile = {f"file:{path.name}": list(map(Entry, texts))}
    return Deck(language, alphabet.extended(texts), pile, printable(path.stem))
