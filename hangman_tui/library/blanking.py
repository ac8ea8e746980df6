"""Keeps a clue or an example from giving its answer away."""

import re

from hangman_tui.engine.alphabet import Alphabet, is_letter

BLANK = "___"
# A shorter secret inside a word is chance, like the cat in "domesticated".
_UNMISTAKABLE = 5
_LONGEST_ARTICLE = 3


def blanked(text: str, secret: str, alphabet: Alphabet) -> str:
    """The text with a blank for each word that holds the secret, in any case."""

    def folded(text: str) -> str:
        return "".join(alphabet.key_for(char) if is_letter(char) else char for char in text)

    if not (text and (words := folded(alphabet.normalise(secret)).split())):
        return text
    forms = [r"[\s-]+".join(re.escape(part) for word in words for part in word.split("-") if part)]
    # "Mein Löffel" gives "der Löffel" away.
    if len(words) == 2 and len(words[0]) <= _LONGEST_ARTICLE <= len(words[1]):
        forms.append(re.escape(words[1]))
    either = "(?:" + "|".join(forms) + ")"
    if len(words[-1]) >= _UNMISTAKABLE:
        pattern = rf"\b\w*?{either}\w*"
    else:
        pattern = rf"(?<!\w){either}\w*|\b\w*?{either}(?!\w)"
    normal = alphabet.normalise(text)
    found = list(re.finditer(pattern, folded(normal)))
    for each in reversed(found):
        normal = normal[: each.start()] + BLANK + normal[each.end() :]
    return normal if found else text


def gives_away(text: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether the text holds the secret, with its accents or without them."""
    return blanked(text, secret, alphabet.eased()) != text
