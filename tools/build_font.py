"""Build the large letters from X11's public-domain fonts: python tools/build_font.py

Needs Debian's xfonts-base and pcf2bdf.
"""

import re
import subprocess

from hangman_tui.text.large_letters import FONT, TEXT_FONT

SOURCES = {FONT: "6x12", TEXT_FONT: "5x8"}
# Latin, Romanian's ș and ț, Greek, Cyrillic, dashes and quotes. Stacked accents would be a blur.
RANGES = (
    (0x21, 0x7E),
    (0xBF, 0x17F),
    (0x218, 0x21B),
    (0x386, 0x3CE),
    (0x400, 0x45F),
    (0x2013, 0x201D),
)
# In blocks this large, the small cross that 5×8 has for a full stop would read as a plus.
FULL_STOP = "0000000000004000"
HEADING = "From misc-fixed {}, which is in the public domain. tools/build_font.py writes this file."


def glyphs(name: str) -> dict[str, str]:
    command = ["pcf2bdf", f"/usr/share/fonts/X11/misc/{name}.pcf.gz"]
    bdf = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return {
        chr(int(code)): "".join(bitmap.split())
        for code, bitmap in re.findall(r"ENCODING (\d+)\n.*?BITMAP\n(.*?)ENDCHAR", bdf, re.DOTALL)
        if any(first <= int(code) <= last for first, last in RANGES)
    }


def main() -> None:
    fonts = {path: glyphs(name) for path, name in SOURCES.items()}
    fonts[TEXT_FONT]["."] = FULL_STOP
    shared = sorted(set.intersection(*map(set, fonts.values())))
    for path, font in fonts.items():
        lines = [HEADING.format(SOURCES[path]), *(f"{char} {font[char]}" for char in shared)]
        path.write_text("\n".join([*lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
