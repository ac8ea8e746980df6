"""Spell-check the bundled lists with hunspell: python tools/spellcheck.py [CODE ...]

Needs Debian's hunspell, hunspell-en-us, hunspell-en-gb, hunspell-tr, hunspell-sr and hunspell-ro.
A word that is right although hunspell flags it belongs in tools/spelling/<code>.txt.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DICTIONARIES = {"en": "en_GB,en_US", "tr": "tr_TR", "sr": "sr_RS", "ro": "ro_RO"}
WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


def words_in(code: str, *fields: str) -> set[str]:
    words: set[str] = set()
    for path in (ROOT / "words" / code).glob("*.json"):
        for entry in json.loads(path.read_text(encoding="utf-8")):
            record = {"text": entry} if isinstance(entry, str) else entry
            for field in fields:
                words.update(WORD.findall(record.get(field, "")))
    return words


def flagged(words: set[str], code: str) -> set[str]:
    found = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", DICTIONARIES[code], "-L"],
        input="\n".join(words) + "\n",
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    return set(found.stdout.split())


def allowed(code: str) -> set[str]:
    lines = (ROOT / "tools" / "spelling" / f"{code}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def main(codes: list[str]) -> int:
    failed = False
    for code in codes:
        doubts = flagged(words_in(code, "text", "clue"), code)
        doubts |= flagged(words_in(code, "english"), "en")
        doubts -= allowed(code)
        print(f"{code}: {len(doubts)} flagged", *sorted(doubts))
        failed |= bool(doubts)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(DICTIONARIES)))
