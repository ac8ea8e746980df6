"""Every screen: as it should look, at every size."""

from pathlib import Path

import pytest
from textual.color import Color

from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.languages import get_alphabet
from hangman_tui.library.shelf import ANY
from hangman_tui.play.plan import Plan
from hangman_tui.text import i18n
from hangman_tui.tui.themes import THEMES
from tests.support import plan_for, shelf, sitting
from tests.tui.player import laid_out, playing, reached
from tests.tui.screens import BOOK, SCREENS

SIZES = [(50, 16), (80, 24), (160, 48)]


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(name, request):
    app = reached(*SCREENS[name])
    drawn = "".join(f"{'=' * size[0]}\n{laid_out(app, *size)}\n" for size in SIZES)
    path = Path(__file__).with_name("snapshots") / f"{name}.txt"
    if request.config.getoption("--update-snapshots"):
        path.write_text(drawn, encoding="utf-8")
    assert drawn == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("interface", i18n.INTERFACE_LANGUAGES)
def test_nothing_is_cut_off_in_any_language(name, interface):
    i18n.set_language(interface)
    app = reached(*SCREENS[name], sitting(ui_lang=interface))
    assert "…" not in laid_out(app, 80, 24)
    assert "Ctrl+C" in laid_out(app, 80, 24), "the compact layout was needed"
    assert "^C" in laid_out(app, 50, 16)


@pytest.mark.parametrize("name", SCREENS)
def test_every_size_from_50_by_16_fits_and_none_fails(name):
    app = reached(*SCREENS[name])
    for width in (0, 1, 10, 32, 49, 50, 51, 71, 72, 79, 80, 119, 120, 250):
        for height in (0, 1, 10, 15, 16, 17, 21, 22, 24, 37, 38, 70):
            app.view.lay_out(width, height)
            assert app.view.fits or width < 50 or height < 16, (width, height)
            if app.view.fits:
                assert (app.view.frame.width, app.view.frame.height) == (width, height)


@pytest.mark.parametrize("language", i18n.INTERFACE_LANGUAGES)
@pytest.mark.parametrize("picture", ["gallows", "gentle"])
def test_the_longest_entries_are_whole_at_50_by_16(language, picture):
    i18n.set_language(language)
    deck = shelf().deck(language, ANY)
    lengths = (lambda e: len(e.text), lambda e: len(e.clue), lambda e: len(e.clue + e.english))
    for entry in {e for length in lengths for e in sorted(deck.entries, key=length)[-8:]}:
        one = deck._replace(piles={entry.category: [entry]})
        app = reached(Plan(language=language, deck=one), (), sitting(picture=picture, level="easy"))
        board = laid_out(app, 50, 16)
        assert {s.key for *_, s in app.view.frame.spans() if s.stop} == set(deck.alphabet.letters)
        assert board.count("_") >= len(deck.alphabet.keys_of(entry.text))
        for key in ("ctrl+g", "y"):
            app.view.press(key)
        assert "…" not in board + laid_out(app, 50, 16) + laid_out(app, 80, 24), entry
        assert entry.text[:20] in laid_out(app, 50, 16)


@pytest.mark.parametrize("text", ["w" * 80, "abc " * 19 + "abcd", "abcdefghijklmnopqrstu " * 3])
def test_the_largest_own_entry_and_alphabet_play_at_80_by_24(text):
    alphabet = get_alphabet("en").extended(["абвгдежзиклмнопрстуфхц"])
    deck = Deck("en", alphabet, {"x": [Entry(text.strip(), "long " * 100)]}, "name " * 40)
    for keys in ([], ["enter"], ["ctrl+g", "y"]):
        app = reached(Plan(language="en", deck=deck), keys)
        app.view.lay_out(80, 24)
        assert app.view.fits


async def test_a_small_window_gets_a_notice_and_the_round_is_intact_afterwards():
    async with playing(plan_for("badger")) as player:
        await player.press("a")
        await player.resize(30, 8)
        assert "too small" in player.text
        await player.press("z")
        await player.resize(50, 16)
        await player.click(" D ")
        assert "_ A D _ _ _" in player.text
        assert "6 lives" in player.text


async def test_text_from_a_list_is_never_markup():
    clue = "[/] and [b]bold[/b] [@click=app.quit]x"
    async with playing(plan_for("[draft]", clue=clue, name="[red]{x}")) as player:
        assert clue in player.text
        assert "[red]{x}" in player.text
        await player.press(*"draft")
        assert "Answer: [draft]" in player.text


@pytest.mark.parametrize("name", SCREENS)
async def test_the_ascii_rendering_keeps_only_letters(name):
    plan, keys = SCREENS[name]
    async with playing(plan, sitting=sitting(ascii=True)) as player:
        await player.press(*keys)
        assert {char for char in player.text if not char.isascii() and not char.isalpha()} == set()


def luminance(colour):
    channels = Color.parse(colour).normalized
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("theme", THEMES)
async def test_everything_drawn_has_a_contrast_of_4_5(theme):
    async with playing(BOOK, sitting=sitting(theme=theme)) as player:
        await player.press(*"qr", "right")
        strips = player.app.screen._compositor.render_strips()
        styles = {segment.style for strip in strips for segment in strip}
    pairs = {(style.color.triplet.hex, style.bgcolor.triplet.hex) for style in styles}
    assert {colour for pair in pairs for colour in pair} == set(THEMES[theme].values())
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
