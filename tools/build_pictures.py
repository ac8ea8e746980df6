"""Build the picture and country lists from Unicode CLDR 41: python tools/build_pictures.py

Needs Debian's unicode-cldr-core. The pictures, the choices of name and the clues are in
tools/pictures/. A CLDR name that is too long, too short or in other letters is left out.
"""

import json
import tomllib
import unicodedata
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hangman_tui.library.languages import Language, get_language

ROOT = Path(__file__).resolve().parent.parent
CLDR = Path("/usr/share/unicode/cldr/common")
DATA = ROOT / "tools" / "pictures"

WITH_CLUES = ("en", "tr", "sr", "ro")
WITH_COUNTRIES = ("de", "es", "fr", "it", "pl", "el", "ru", "hr", "bs")
FEWEST_PICTURES = 200
FEWEST_COUNTRIES = 170
LONGEST_CLUE = 60

# CLDR's Serbian has Latin look-alikes in the middle of Cyrillic words.
TO_CYRILLIC = str.maketrans("aeoj", "аеој")

Entry = dict[str, str]


def load(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def language_of(code: str) -> Language:
    return get_language("sr-Cyrl" if code == "sr" else code)


def tidy(text: str, code: str) -> str:
    if code == "sr":
        text = text.translate(TO_CYRILLIC)
    return language_of(code).alphabet.normalise(text.strip().replace("’", "'").replace(" - ", "-"))


def fits(text: str, code: str, most_words: int) -> bool:
    letters = [char for char in text if char not in " -'"]
    if len(letters) < 3 or len(text.split()) > most_words:
        return False
    return all(map(language_of(code).writes, letters))


def gives_away(clue: str, text: str, code: str) -> bool:
    """Whether the clue holds the word or four letters of it in a row, in any of its scripts."""
    for language in (language_of(code), get_language(code)):
        said, word = (
            "".join(map(language.alphabet.small, language.spell(s))) for s in (clue, text)
        )
        parts = [word[start : start + 4] for start in range(max(1, len(word) - 3))]
        if any(part in said for part in parts if " " not in part):
            return True
    return False


def curated() -> dict[str, str]:
    """The part that each picture is in."""
    parts = {char: part for part, row in load("pictures").items() for char in "".join(row.split())}
    if narrow := [char for char in parts if unicodedata.east_asian_width(char) != "W"]:
        raise SystemExit(f"not wide: {narrow}")
    return parts


def picture_names(code: str) -> dict[str, str]:
    names, keywords = {}, {}
    for node in ElementTree.parse(CLDR / "annotations" / f"{code}.xml").iter("annotation"):
        if node.get("type") == "tts":
            names[node.attrib["cp"]] = tidy(node.text or "", code)
        else:
            keywords[node.attrib["cp"]] = [tidy(w, code) for w in (node.text or "").split("|")]
    choices = load("names")[code]
    for picture, keyword in choices["keywords"].items():
        if keyword not in keywords[picture] or not fits(keyword, code, 2):
            raise SystemExit(f"{code}: {keyword!r} is not a usable CLDR keyword for {picture}")
        names[picture] = keyword
    return {
        picture: name
        for picture, name in names.items()
        if picture not in choices["drop"] and fits(name, code, 2)
    }


def pictures(code: str) -> list[Entry]:
    names, english = picture_names(code), picture_names("en")
    clues = load(f"clues-{code}") if code in WITH_CLUES else {}
    entries, poor = [], []
    for picture, part in curated().items():
        if picture not in names:
            continue
        entry = {"text": names[picture]}
        if code != "en":
            entry["english"] = english[picture]
        entry |= {"picture": picture, "category": part}
        if code in WITH_CLUES:
            clue = entry["clue"] = clues.get(picture, "")
            if (
                not 0 < len(get_language(code).spell(clue)) <= LONGEST_CLUE
                or not all(map(language_of(code).writes, filter(str.isalpha, clue)))
                or gives_away(clue, entry["text"], code)
            ):
                poor.append(f"{code} {picture} {entry['text']}: {clue!r}")
        entries.append(entry)
    if poor:
        raise SystemExit("\n".join(["clues to rewrite:", *poor]))
    return entries


def country_names(code: str, choices: dict[str, Any]) -> dict[str, str]:
    wanted = choices.get("alt", {}).get(code, {})
    return {
        node.attrib["type"]: tidy(node.text or "", code)
        for node in ElementTree.parse(CLDR / "main" / f"{code}.xml").iter("territory")
        if node.get("alt") == wanted.get(node.attrib["type"])
    }


def countries(code: str) -> list[Entry]:
    choices = load("countries")
    names = country_names(code, choices)
    english = country_names("en", choices) | choices["english"]
    states = choices["states"].split()
    ours = json.loads((ROOT / "words" / "en" / "countries.json").read_text(encoding="utf-8"))
    if unmatched := {entry["text"] for entry in ours} - {english[state] for state in states}:
        raise SystemExit(f"spelt otherwise in words/en/countries.json: {sorted(unmatched)}")
    return [
        {"text": names[state], "english": english[state]}
        for state in sorted(states, key=lambda state: english[state])
        if state not in choices["drop"].get(code, []) and fits(names[state], code, 3)
    ]


def write(code: str, name: str, entries: list[Entry], fewest: int) -> None:
    texts = [entry["text"].casefold() for entry in entries]
    if twice := {text for text in texts if texts.count(text) > 1}:
        raise SystemExit(f"{code} {name}: used twice: {sorted(twice)}")
    if len(entries) < fewest:
        raise SystemExit(f"{code} {name}: only {len(entries)} entries")
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
    (ROOT / "words" / code / f"{name}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{code} {name}: {len(entries)}")


def main() -> None:
    for code in WITH_CLUES + WITH_COUNTRIES:
        write(code, "pictures", pictures(code), FEWEST_PICTURES)
    for code in WITH_COUNTRIES:
        write(code, "countries", countries(code), FEWEST_COUNTRIES)


if __name__ == "__main__":
    main()
