"""The stored rounds by the pile that they were dealt from, which tells their list."""

from collections.abc import Iterable, Iterator
from itertools import product

from hangman_tui.library.ids import REVERSE_PREFIX, Origin, Pile
from hangman_tui.library.languages import language_codes
from hangman_tui.storage.round import Round, WordKey, is_text
from hangman_tui.storage.store import Store

_IN_PILE = "WHERE language = ? AND pile = ?"


def own_or_reversed(store: Store) -> list[tuple[str, Pile]]:
    """The piles that were played, with their languages, less the bundled ones played forward.

    Naming each language and prefix lets the index pass over those, whose rounds may be very many.
    """
    query = "SELECT DISTINCT language, pile FROM rounds WHERE language = ? AND pile BETWEEN ? AND ?"
    starts = product(language_codes(), (Origin.SHELF, Origin.FILE, REVERSE_PREFIX))
    ranges = ((code, start, f"{start}\U0010ffff") for code, start in starts)
    rows = (row for values in ranges for row in store.rows(query, *values) if is_text(row))
    return [(language, Pile.parse(pile)) for language, pile in rows]


def of_word(store: Store, word: WordKey) -> set[Pile]:
    """The lists in which the player has finished a round of the word alone, as forward piles."""
    query = "SELECT pile FROM rounds WHERE language = ? AND secret = ? AND won IS NOT NULL"
    piles = (Pile.parse(str(pile)) for (pile,) in store.rows(f"{query} AND player = 0", *word[:2]))
    return {pile.forward for pile in piles if pile.reverse_of == word.reverse_of}


def words_in(store: Store, language: str, pile: Pile) -> list[WordKey]:
    rows = store.rows(f"SELECT DISTINCT secret FROM rounds {_IN_PILE}", language, str(pile))
    return [WordKey(language, row[0], pile.reverse_of) for row in rows if is_text(row)]


def rounds_in(store: Store, language: str, pile: Pile) -> Iterator[Round]:
    return store.select(_IN_PILE, language, str(pile))


def unfinished_for_study(store: Store, language: str, pile: Pile) -> Iterator[Round]:
    return store.select(f"{_IN_PILE} AND won IS NULL AND for_study", language, str(pile))


def last_dealt(store: Store, language: str, pile: Pile) -> list[tuple[str, str]]:
    """The time and the secret of a pile's last few rounds."""
    latest = "ORDER BY cycle DESC, rowid DESC LIMIT 20"
    query = f"SELECT changed, secret FROM rounds {_IN_PILE} {latest}"
    return list(filter(is_text, store.rows(query, language, str(pile))))


def relabel(store: Store, rounds: Iterable[Round]) -> None:
    """Store rounds under another language, with the keys and the spelling that it has."""
    query = "UPDATE rounds SET language = ?, keys = ?, secret = ?, pile = ? WHERE id = ?"
    rows = [(x.language, x.keys, x.secret, str(x.pile), x.id) for x in rounds]
    store.change(lambda db: db.executemany(query, rows))
