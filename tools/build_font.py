"""Build the large letters from X11's public-domain 6×12 font: python tools/build_font.py

Needs Debian's xfonts-base and pcf2bdf.
"""

import re
import subprocess

from hangman_tui.text.large_letters import FONT

SOURCE = "/usr/share/fonts/X11/misc/6x12.pcf.gz"
# Latin, Romanian's ș and ț, Greek, Cyrillic, dashes and quotes. Stacked accents would be a blur.
RANGES = (
    (0x21, 0x7E),
    (0xBF, 0x17F),
    (0x218, 0x21B),
    (0x386, 0x3CE),
    (0x400, 0x45F),
    (0x2013, 0x201D),
)
HEADING = (
    "From misc-fixed 6x12, which is in the public domain. tools/build_font.py writes this file."
)


def main() -> None:
    bdf = subprocess.run(["pcf2bdf", SOURCE], capture_output=True, text=True, check=True).stdout
    lines = [HEADING]
    for code, bitmap in re.findall(r"ENCODING (\d+)\n.*?BITMAP\n(.*?)ENDCHAR", bdf, re.DOTALL):
        if any(first <= int(code) <= last for first, last in RANGES):
            lines.append(f"{chr(int(code))} {''.join(bitmap.split())}")
    FONT.write_text("\n".join([*lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
