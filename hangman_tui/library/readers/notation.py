"""Takes the headword from an entry as a dictionary or a teacher writes it."""

import re

from hangman_tui.engine.game import MIN_LETTERS

# "101 Dalmatians" keeps its number, and "3.14" is none.
BULLET = re.compile(r"^(?:\(?\d{1,6}(?:[.)](?!\d)| [-–])\s*|[-–*+]\s+|[•·▪◦‣●]\s*)(?=\S)")
# Only a dash between spaces separates: "well-known" is one word.
DASH = re.compile(r"\s(?:--?|[–—=]|->|=>|→)(?:\s|$)|\t")

_MARKUP = re.compile(r"</?(?:b|i|u|em|strong|span|div|p|br)\b[^<>]*>|\*\*|`")
_WRAPPED = re.compile(r'=?["“„«](.*)["”“»]|\*([^*]+)\*')
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}| /[^/ ]+/$")
_FOOTNOTE = re.compile(r"(?<=[\w ])[*†‡¹²³]+$")
# An ending, a gender or a plural: "Gabel, -n", "amigo -a", "Hund, der", "chat, m.".
_ENDING = re.compile(
    r"""(?:,\s*["¨]?[-–¨]|,\s*(?:der|die|das|[mfn])$|,\s*(?:[mfn]|pl|sg)\.|\s-[a-zäöü]{1,3}$"""
    r"|\s(?:n|v|adj|adv)\.$|(?<=\w\w\w), die (?=[A-ZÄÖÜ]\w+$)).*"
)
# A title's slash has a capital or a digit after it: "Face/Off", "24/7".
_SLASH = re.compile(r"\s*/\s*(?=-?([^\W\d_]))")


def as_written(text: str) -> str:
    """Without what only lays it out: numbering, quotes and bold marks."""
    text = BULLET.sub("", _MARKUP.sub("", text.replace("&nbsp;", " ")).strip())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    # An underscore would look like a hidden letter.
    return " ".join(text.replace("_", " ").split()).rstrip(",;:")


def _first_alternative(text: str) -> str:
    slash = _SLASH.search(text)
    if not slash or slash[1].isupper() or "and/or" in text:
        return text
    first, others = text[: slash.start()], text[slash.end() :].split()
    # "el niño/la niña" is two phrases, but in "his/her book" the slash joins two words.
    article_and_noun = len(others) == len(first.split()) == 2 and len(others[0]) <= 3 < len(
        others[1]
    )
    phrases = slash[0] != "/" or article_and_noun
    return first if phrases else " ".join([first, *others[1:]])


def headword(written: str) -> str:
    """Without notes in brackets, endings, alternatives or a footnote's mark."""
    text = " ".join(_BRACKETS.sub("", written).split()).replace(" ,", ",")
    text = _first_alternative(_FOOTNOTE.sub("", _ENDING.sub("", text))).rstrip(" ,;") or written
    # "km/h" is not "km" with an alternative, but "go (v.)" is only "go".
    cut_too_far = "/" in written and sum(map(str.isalpha, text)) < MIN_LETTERS
    return written if cut_too_far else text
