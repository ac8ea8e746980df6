"""Stand-ins for the signs that the Linux console lacks. Letters stay as they are."""

_ASCII = str.maketrans(
    "╭╮╰╯─│┏┓┗┛━┃█♥♡·•●›‹↑↓×…–—’‘“”„",
    '++++-|####=##*-.*o><^vx~--\'\'"""',
)


def to_ascii(text: str) -> str:
    """One character for one, so that a layout holds."""
    return text.translate(_ASCII)
