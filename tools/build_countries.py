"""Build the country lists and words/world.json from CLDR 41: python tools/build_countries.py

Needs Debian's unicode-cldr-core. The choices are in word-sources/countries.toml. A name that is
too long, too short or in other letters is not played.
"""

import json
import tomllib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from hangman_tui.library.languages import Language, get_language

ROOT = Path(__file__).resolve().parent.parent
CLDR = Path("/usr/share/unicode/cldr/common")
CHOICES = tomllib.loads((ROOT / "word-sources" / "countries.toml").read_text(encoding="utf-8"))

# The lists of these are model-written and shorter, so CLDR gives only their other meanings.
WITH_OWN_LIST = ("en", "tr", "sr", "ro")
WITH_CLDR_LIST = ("de", "es", "fr", "it", "pl", "el", "ru", "hr", "bs")
FEWEST_COUNTRIES = 170
MOST_WORDS = 3
# Its subregions, such as Micronesia, would give their countries away.
OCEANIA = "009"

# CLDR's Serbian has Latin look-alikes in the middle of Cyrillic words.
TO_CYRILLIC = str.maketrans("aeoj", "аеој")


def language_of(code: str) -> Language:
    return get_language("sr-Cyrl" if code == "sr" else code)


def tidy(text: str, code: str) -> str:
    if code == "sr":
        text = text.translate(TO_CYRILLIC)
    return language_of(code).alphabet.normalise(text.strip().replace("’", "'").replace(" - ", "-"))


def fits(text: str, code: str) -> bool:
    letters = [char for char in text if char not in " -'"]
    if len(letters) < 3 or len(text.split()) > MOST_WORDS:
        return False
    return all(map(language_of(code).writes, letters))


@cache
def names(code: str) -> dict[str, str]:
    """Of the states and the regions, by CLDR's territory code."""
    wanted = CHOICES["alt"].get(code, {})
    found = {
        node.attrib["type"]: tidy(node.text or "", code)
        for node in ElementTree.parse(CLDR / "main" / f"{code}.xml").iter("territory")
        if node.get("alt") == wanted.get(node.attrib["type"])
    }
    return found | CHOICES["english"] if code == "en" else found


def states() -> dict[str, str]:
    """The code of each, in the order of their English names."""
    return dict(sorted((names("en")[state], state) for state in CHOICES["states"].split()))


def regions() -> dict[str, str]:
    """The code of each state's part of the world, by the state's English name."""
    groups = ElementTree.parse(CLDR / "supplemental" / "supplementalData.xml").iterfind(
        "territoryContainment/group"
    )
    within = {
        member: group.attrib["type"]
        for group in groups
        if not (group.get("grouping") or group.get("status"))
        for member in group.attrib["contains"].split()
    }
    return {
        english: OCEANIA if within[within[state]] == OCEANIA else within[state]
        for english, state in states().items()
    }


def list_path(code: str) -> Path:
    return ROOT / "words" / code / "countries.json"


def listed(code: str) -> set[str]:
    entries = json.loads(list_path(code).read_text(encoding="utf-8"))
    return {entry.get("english", entry["text"]) for entry in entries}


def write_list(code: str) -> None:
    entries = [
        {"text": names(code)[state], "english": english}
        for english, state in states().items()
        if state not in CHOICES["drop"].get(code, []) and fits(names(code)[state], code)
    ]
    if len(entries) < FEWEST_COUNTRIES:
        raise SystemExit(f"{code}: only {len(entries)} countries")
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
    list_path(code).write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{code}: {len(entries)} countries")


def other_names(code: str) -> dict[str, str]:
    """Of the regions, and of the states that a language's list lacks."""
    found = {region: names(code)[region] for region in sorted(set(regions().values()))}
    if code != "en":
        missing = sorted(states().keys() - listed(code))
        found |= {english: names(code)[states()[english]] for english in missing}
    return found


def main() -> None:
    if unmatched := listed("en") - states().keys():
        raise SystemExit(f"spelt otherwise in {list_path('en')}: {sorted(unmatched)}")
    for code in WITH_CLDR_LIST:
        write_list(code)
    world = {
        "regions": regions(),
        "names": {code: other_names(code) for code in WITH_OWN_LIST + WITH_CLDR_LIST},
    }
    text = json.dumps(world, ensure_ascii=False, indent=1)
    (ROOT / "words" / "world.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
