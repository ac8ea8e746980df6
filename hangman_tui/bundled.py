"""Finds words/ and screens.tcss: inside an installed wheel, or at the root of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

WORDS = _ROOT / "words"
STYLES = _ROOT / "screens.tcss"
