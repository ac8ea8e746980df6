"""The game's name, which opens like a secret."""

from hangman_tui.tui.blocks import Block, beside, label, stack

NAME = "HANGMAN"
GUESSES = "ANMHG"
_FONT = {
    "H": ("██  ██", "██  ██", "██████", "██  ██", "██  ██"),
    "A": (" ████ ", "██  ██", "██████", "██  ██", "██  ██"),
    "N": ("██   ██", "███  ██", "██ █ ██", "██  ███", "██   ██"),
    "G": (" █████ ", "██     ", "██  ███", "██   ██", " █████ "),
    "M": ("██    ██", "███  ███", "██ ██ ██", "██    ██", "██    ██"),
}


def _letter(letter: str, is_open: bool, scale: int) -> Block:
    if not scale:
        return label(letter, "accent") if is_open else label("_", "line")
    rows = ["".join(char * scale for char in line) for line in _FONT[letter] for _ in range(scale)]
    if is_open:
        return stack(*(label(line, "accent") for line in rows))
    return stack(*(label("") for _ in rows[1:]), label("█" * len(rows[0]), "line"))


def banner(guesses: int, scale: int) -> Block:
    letters = (_letter(letter, letter in GUESSES[:guesses], scale) for letter in NAME)
    return beside(*letters, gap=2 * scale or 1)
