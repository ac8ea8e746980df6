"""Build words/en/everyday.json from SCOWL: python tools/build_everyday.py

Needs Debian's scowl. A word that should not be in the list belongs in
word-sources/everyday-excluded.txt. The definitions are in word-sources/definitions.
"""

import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCOWL = Path("/usr/share/dict/scowl")
EXCLUDED = ROOT / "word-sources" / "everyday-excluded.txt"
DEFINITIONS = ROOT / "word-sources" / "definitions"
OUTPUT = ROOT / "words" / "en" / "everyday.json"

# Levels 10 and 20 alone are too few, but the longer words of level 35 are mostly rare derivatives.
LONGEST_AT_LEVEL_35 = 7

# These look inflected but have dictionary entries of their own.
HEADWORDS = """
    amazing beginning blessing boring clothes clothing crossing earring economics electronics ethics
    genetics hearing his icing interesting its landing later news physics politics rugged scissors
    talented tired trousers tweed wedding wicked willing
"""


def scowl(*levels: int) -> set[str]:
    # SCOWL files names, abbreviations and Roman numerals apart from its "words".
    paths = [SCOWL / f"{kind}-words.{level}" for kind in ("english", "british") for level in levels]
    words = (word for path in paths for word in path.read_text(encoding="utf-8").split())
    return {word for word in words if re.fullmatch("[a-z]{2,}", word)}


def stems(word: str, suffix: str) -> set[str]:
    if not word.endswith(suffix):
        return set()
    stem = word.removesuffix(suffix)
    if suffix == "s":
        return set() if stem.endswith("s") else {stem}
    respellings = [("$", "e"), ("i$", "y"), ("y$", "ie"), ("ck$", "c"), (r"(.)\1$", r"\1")]
    return {stem} | {re.sub(old, new, stem) for old, new in respellings}


def is_inflected(word: str, known: set[str], common: set[str]) -> bool:
    def formed_with(suffix: str) -> bool:
        return bool(stems(word, suffix) & known)

    if formed_with("s") or formed_with("es"):
        return True
    # A plural of its own marks a headword. SCOWL gives one to many a mere gerund at level 35.
    if formed_with("ing"):
        return f"{word}s" not in common
    if f"{word}s" in known:
        return False
    # Only the matching superlative tells "longer" from "proper", and "longest" from "honest".
    comparative = formed_with("er") and f"{word[:-2]}est" in known
    superlative = formed_with("est") and f"{word[:-3]}er" in known
    return formed_with("ed") or comparative or superlative


def excluded() -> set[str]:
    lines = EXCLUDED.read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def definitions() -> dict[str, str]:
    """A line is a word, a tab, and its definition; or a dash if the word is dropped."""
    texts = (path.read_text(encoding="utf-8") for path in DEFINITIONS.glob("*.tsv"))
    return dict(line.split("\t") for text in texts for line in text.splitlines())


def main() -> None:
    commonest, common, defined = scowl(10), scowl(10, 20), definitions()
    known = common | scowl(35)
    candidates = common | {word for word in known if len(word) <= LONGEST_AT_LEVEL_35}
    words = {word for word in candidates if not is_inflected(word, known, common)}
    words |= known.intersection(HEADWORDS.split())
    kept = [word for word in words - excluded() if len(word) >= 3 and defined.get(word) != "-"]
    # The commonest words come first.
    kept.sort(key=lambda word: (word not in commonest, word not in common, word))
    entries = ({"text": word, "clue": defined[word]} if word in defined else word for word in kept)
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
    OUTPUT.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{OUTPUT.relative_to(ROOT)}: {len(kept)} words")


if __name__ == "__main__":
    main()
