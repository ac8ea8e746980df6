"""The stored rounds by the pile that they were dealt from, which tells their list."""

from collections.abc import Iterable, Iterator
from itertools import product

from hangman_tui.storage.round import Round, WordKey, is_text, split_pile
from hangman_tui.storage.store import Store

_IN_PILE = "WHERE language = ? AND pile = ?"


def played(
    store: Store, languages: Iterable[str], prefixes: Iterable[str]
) -> list[tuple[str, str]]:
    """The language and the name of each pile that was dealt from, among those that start so.

    Naming the languages lets the index pass over the rounds of every other pile.
    """
    query = "SELECT DISTINCT language, pile FROM rounds WHERE language = ? AND pile BETWEEN ? AND ?"
    ranges = ((code, start, f"{start}\U0010ffff") for code, start in product(languages, prefixes))
    return [row for values in ranges for row in store.rows(query, *values) if is_text(row)]


def of_word(store: Store, word: WordKey) -> set[str]:
    """Those in which the player has finished a round of it alone, by their forward names."""
    query = "SELECT pile FROM rounds WHERE language = ? AND secret = ? AND won IS NOT NULL"
    piles = (split_pile(str(pile)) for (pile,) in store.rows(f"{query} AND player = 0", *word[:2]))
    return {pile.forward for pile in piles if pile.reverse_of == word.reverse_of}


def words_in(store: Store, language: str, pile: str) -> list[WordKey]:
    rows = store.rows(f"SELECT DISTINCT secret FROM rounds {_IN_PILE}", language, pile)
    return [WordKey(language, row[0], split_pile(pile).reverse_of) for row in rows if is_text(row)]


def rounds_in(store: Store, language: str, pile: str) -> Iterator[Round]:
    return store.select(_IN_PILE, language, pile)


def unfinished_for_study(store: Store, language: str, pile: str) -> Iterator[Round]:
    return store.select(f"{_IN_PILE} AND won IS NULL AND for_study", language, pile)


def last_dealt(store: Store, language: str, pile: str) -> list[tuple[str, str]]:
    """The time and the secret of a pile's last few rounds."""
    latest = "ORDER BY cycle DESC, rowid DESC LIMIT 20"
    query = f"SELECT changed, secret FROM rounds {_IN_PILE} {latest}"
    return list(filter(is_text, store.rows(query, language, pile)))


def relabel(store: Store, rounds: Iterable[Round]) -> None:
    """Store rounds under another language, with the keys and the spelling that it has."""
    query = "UPDATE rounds SET language = ?, keys = ?, secret = ?, pile = ? WHERE id = ?"
    rows = [(x.language, x.keys, x.secret, x.pile, x.id) for x in rounds]
    store.change(lambda db: db.executemany(query, rows))
