"""Every screen as Textual draws it. `pytest tests/tui --update-snapshots` renews the files."""

from itertools import groupby
from pathlib import Path

import pytest

from tests.tui.player import playing
from tests.tui.screens import SCREENS

SIZES = [(80, 24), (50, 16), (40, 30), (160, 48)]


def drawn(player, styles):
    """Each line's text, then its runs as style×cells. `styles` numbers the styles."""
    lines = []
    for text, strip in zip(player.lines, player.strips, strict=True):
        runs = groupby(strip, lambda segment: str(segment.style.clear_meta_and_links()))
        spans = [(name, sum(segment.cell_length for segment in run)) for name, run in runs]
        listed = " ".join(f"{styles.setdefault(name, len(styles))}×{n}" for name, n in spans if n)
        lines.append(f"{text}┊ {listed}\n")
    return "".join(lines)


@pytest.mark.parametrize("name", SCREENS)
async def test_snapshot(name, request):
    plan, keys, screen, text = SCREENS[name]
    styles, pictures = {}, []
    async with playing(plan, keys) as player:
        assert (player.screen, text in player.text) == (screen, True), player.text
        for field in player.app.screen.query("Input, TextArea"):
            field.cursor_blink = False
        for size in SIZES:
            await player.resize(*size)
            pictures.append(drawn(player, styles))
    snapshot = "\n".join([*pictures, *(f"{n}: {style}" for style, n in styles.items()), ""])
    path = Path(__file__).with_name("snapshots") / f"{name}.txt"
    if request.config.getoption("--update-snapshots"):
        path.write_text(snapshot, encoding="utf-8")
    assert snapshot == path.read_text(encoding="utf-8")
