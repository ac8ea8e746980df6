"""Stand-ins for the signs that the Linux console lacks. Letters stay as they are."""

_BOX_DRAWING, _BLOCKS = range(0x2500, 0x2580), range(0x2580, 0x25A0)
_ASCII = {
    **dict.fromkeys(_BOX_DRAWING, ord("+")),
    **dict.fromkeys(_BLOCKS, ord("#")),
    **str.maketrans(
        "─│━┃┏┓┗┛═║♥♡·•●■★›‹↑↓▲▼▶→×…–—’‘“”„",
        '-|=#####=|*-.*o#*><^v^v>>x~--\'\'"""',
    ),
}


def to_ascii(text: str) -> str:
    """One character for one, so that a layout holds."""
    return text.translate(_ASCII)
