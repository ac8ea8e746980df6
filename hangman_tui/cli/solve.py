"""`hangman-tui solve`: the best letters for a board, and the words that fit it."""

import re
from argparse import Namespace
from textwrap import wrap

from hangman_tui.cli.arguments import UsageError, check_category
from hangman_tui.cli.lists import read_words
from hangman_tui.cli.report import print_json, print_lines
from hangman_tui.engine.alphabet import Alphabet, is_letter, split_cells
from hangman_tui.engine.game import MIN_LETTERS
from hangman_tui.engine.state import GameState
from hangman_tui.game.rules import LEVELS
from hangman_tui.game.session import Session
from hangman_tui.library.deck import Deck
from hangman_tui.solver import Solver
from hangman_tui.text.coach import percent
from hangman_tui.text.i18n import _, ngettext

_LETTERS_SHOWN = 5
_WORDS_SHOWN = 60
# A sign that no title has, or a digit, dot or question mark that was meant as a blank.
_STRAY = re.compile(r"""[^\w\u0300-\u036f '’",.:;!?&()/-]|[.?](?=[\w.?])|^[.?]|\d(?=_)|(?<=_)\d""")


def _deck(args: Namespace, session: Session) -> Deck:
    if args.words:
        return read_words(args, session).deck
    language = args.lang or "en"
    return session.shelf.deck(language, check_category(session.shelf, language, args.category))


def _state(pattern: str, missed: str, lives: int, alphabet: Alphabet) -> GameState:
    pattern = alphabet.normalise(pattern.strip())
    cells = tuple(None if cell == "_" else cell for cell in split_cells(pattern))
    hits, misses = ("".join(dict.fromkeys(alphabet.keys_of(text))) for text in (pattern, missed))
    if stray := _STRAY.search(pattern):
        raise UsageError(f"{stray[0]!r} cannot stand there: write _ for each hidden letter")
    if None not in cells:
        raise UsageError("the pattern has no hidden letter: write _ for each, as in _a__")
    if sum(not cell or is_letter(cell) for cell in cells) < MIN_LETTERS:
        raise UsageError(f"a pattern needs at least {MIN_LETTERS} letters")
    for sign in alphabet.normalise(missed):
        if not is_letter(sign) and sign not in ", ":
            raise UsageError(f"--missed takes letters, not {sign!r}")
    for key in hits + misses:
        if not alphabet.offers(key):
            raise UsageError(f"{key!r} is not in this alphabet: is --lang right?")
        if key in hits and key in misses:
            raise UsageError(f"{key!r} cannot be both in the pattern and missed")
    if len(hits + misses) == len(alphabet.letters):
        raise UsageError("every letter is used, so none is left for the blanks")
    left = max(lives - len(misses), 1)
    return GameState(cells, alphabet.letters, left + len(misses), left, 0, hits, misses)


def solve(args: Namespace, session: Session) -> None:
    deck = _deck(args, session)
    alphabet = deck.alphabet.eased() if args.easy_accents else deck.alphabet
    state = _state(args.pattern, args.missed, args.lives or LEVELS["normal"].lives, alphabet)
    solver = Solver([entry.text for entry in deck.entries], alphabet)
    letter, chances, words = solver.suggest(state), solver.chances(state), solver.candidates(state)
    best = [letter, *(key for key in chances if key != letter and chances[key])][:_LETTERS_SHOWN]
    if args.json:
        letters = [{"letter": key, "chance": round(chances[key], 4)} for key in best]
        print_json({"letter": letter, "candidates": len(words), "letters": letters, "words": words})
        return
    lines = [_("The engine's choice: {letter}", letter=alphabet.capital(letter))]
    lines += [f"  {alphabet.capital(key)} {percent(chances[key]):>4}" for key in best]
    if chances[letter] < max(chances.values()):
        lines.append(_("It is not the likeliest letter, but it wins more often in the end."))
    if words:
        lines.append(ngettext("{n} word fits:", "{n} words fit:", len(words)))
        shown = ", ".join(sorted(words)[:_WORDS_SHOWN])
        if len(words) > _WORDS_SHOWN:
            shown += ", …"
        lines += wrap(shown, 78, initial_indent="  ", subsequent_indent="  ")
    else:
        lines.append(_("No listed word fits, so the chances are estimates from letter patterns."))
    print_lines(lines, session)


COMMANDS = {None: solve}
