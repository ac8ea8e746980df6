"""Takes the headword from an entry as a dictionary or a teacher writes it."""

import re
from collections.abc import Sequence

from hangman_tui.engine.game import MIN_LETTERS

# "101 Dalmatians" keeps its number, and "3.14" is none.
BULLET = re.compile(r"^(?:\(?\d{1,6}(?:[.)](?!\d)| [-–])\s*|[-–*+]\s+|[•·▪◦‣●]\s*)(?=\S)")
# Only a dash between spaces separates: "well-known" is one word.
DASH = re.compile(r"\s(?:--?|[–—=]|[-–=]{1,2}>|[→⇒➔➜])(?:\s|$)|\t")
# A line with one of these has a word and its meaning.
SEPARATOR = re.compile(rf"{DASH.pattern}|: *\w")

_MARKUP = re.compile(r"</?(?:b|i|u|em|strong|span|div|p|br)\b[^<>]*>|\*\*|`")
_WRAPPED = re.compile(r'=?["“„«](.*)["”“»]|\*([^*]+)\*')
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}| /[^/ ]+/$")
_FOOTNOTE = re.compile(r"(?<=[\w ])[*†‡¹²³]+$")
# An ending, a gender or a plural: "Gabel, -n", "amigo -a", "Hund, der", "chat, m.".
_ENDING = re.compile(
    r"""(?:,\s*["¨]?[-–¨]|,\s*(?:der|die|das|[mfn])$|,\s*(?:[mfn]|pl|sg)\.|\s-[a-zäöü]{1,3}$"""
    r"|\s(?:n|v|adj|adv)\.$|(?<=\w\w\w), die (?=[A-ZÄÖÜ]\w+$)).*"
)
# What a word takes after it: "warten auf +A", "enjoy + gerund", but not "Romeo + Juliet".
_CASE = re.compile(r"(?<=\w)\s*\+\s*(?:-?[^\W\d]{1,4}|\w+ti(?:v[eo]?|f)|gerund\w*)\b.*")
# The parts of a German verb: "an/rufen", "ein/aus/loggen", "ein-/ausloggen".
_PREFIX = "(?:ab|an|auf|aus|ein|fern|her|hin|los|mit|nach|teil|um|vor|weg|zurück|zu)"
_SEPARABLE = re.compile(
    rf"\b({_PREFIX})(?:-/{_PREFIX}|(?:/{_PREFIX})*[/|·])(?!neben|gegen|einen)(\w{{2,}}[elr]n)\b"
)
_SLASH = re.compile(r"\s*/\s*(?=-?([^\W\d_]+))")


def usual(sign: re.Pattern[str], cells: Sequence[str]) -> bool:
    """Whether nearly every cell has the sign."""
    sample = [cell.strip()[:200] for cell in cells[:100]]
    return len(sample) > 1 and sum(bool(sign.search(cell)) for cell in sample) >= 0.8 * len(sample)


def as_written(text: str) -> str:
    """An entry without what only lays it out: numbering, quotes and bold marks."""
    text = BULLET.sub("", _MARKUP.sub("", text.replace("&nbsp;", " ")).strip())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    # An underscore would look like a hidden letter.
    return " ".join(text.replace("_", " ").split()).rstrip(",;:")


def _first_alternative(text: str, clue: str) -> str:
    if not (slash := _SLASH.search(text)) or "and/or" in text:
        return text
    # A capital after the slash is a title's, as in "Face/Off", unless something shows a pair.
    is_spaced = slash[0] != "/" and len(slash[1]) >= MIN_LETTERS
    if slash[1][0].isupper() and not (is_spaced or "/" in clue or text[:3] == slash[1][:3]):
        return text
    first, others = text[: slash.start()], text[slash.end() :].split()
    # "el niño/la niña" is two phrases, but in "his/her book" the slash joins two words.
    article_and_noun = len(others) == len(first.split()) == 2 and len(others[0]) <= 3 < len(
        others[1]
    )
    phrases = slash[0] != "/" or article_and_noun
    return first if phrases else " ".join([first, *others[1:]])


def headword(written: str, clue: str = "") -> str:
    """The word without notes in brackets, endings, cases, alternatives or a footnote's mark."""
    text = " ".join(_BRACKETS.sub("", written).split()).replace(" ,", ",")
    text = _FOOTNOTE.sub("", _ENDING.sub("", _CASE.sub("", _SEPARABLE.sub(r"\1\2", text))))
    text = _first_alternative(text, clue).rstrip(" ,;") or written
    # "km/h" is not "km" with an alternative, but "go (v.)" is only "go".
    cut_too_far = ("/" in written or "+" in written) and sum(map(str.isalpha, text)) < MIN_LETTERS
    return written if cut_too_far else text
