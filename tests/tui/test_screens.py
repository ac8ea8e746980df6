"""What must hold on every screen: room, plain text, ASCII and contrast."""

import pytest
from textual.widgets import Button

from hangman_tui.library.deck import ANY, Deck, Entry
from hangman_tui.library.languages import get_alphabet
from hangman_tui.play.plan import Plan
from hangman_tui.text import i18n
from hangman_tui.tui.themes import THEMES
from tests.support import plan_for, shelf
from tests.tui.player import playing
from tests.tui.screens import GIVE_UP, SCREENS

SMALL = [(50, 16), (40, 30)]


def cut_off(player):
    """The buttons and footer keys that are not whole in the window."""
    window = player.app.screen.region
    controls = player.app.screen.query("KeyButton, FooterKey").exclude("#categories KeyButton")
    return [
        control
        for control in controls
        if control.region
        and (
            control.region not in window
            or (isinstance(control, Button) and control.label.plain.split()[-1] not in player.text)
        )
    ]


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("interface", ["tr", "sr-Cyrl", "ro"])
async def test_nothing_is_cut_off_in_translation(name, interface):
    plan, keys, screen, _text = SCREENS[name]
    async with playing(plan, keys, ui_lang=interface) as player:
        assert player.screen == screen
        # The import screen shortens the file's own cells.
        assert "…" not in player.text or screen == "ListImport"
        for size in [(80, 24), *SMALL]:
            await player.resize(*size)
            assert cut_off(player) == [], player.text


@pytest.mark.parametrize("language", i18n.INTERFACE_LANGUAGES)
@pytest.mark.parametrize("size", SMALL)
async def test_the_longest_entry_is_whole_and_won_by_mouse_in_a_small_window(language, size):
    deck = shelf().deck(language, ANY)
    entry = max(deck.entries, key=lambda each: len(each.text))
    plan = Plan(language=language, deck=deck._replace(piles={entry.category: [entry]}))
    keys = deck.alphabet.keys_of(entry.text)
    async with playing(plan, size=size, level="easy") as player:
        assert player.word.count("_") == len(keys)
        for key in dict.fromkeys(keys):
            await player.click_key(deck.alphabet.capital(key))
        assert player.screen == "ScoreDialog"
        assert deck.alphabet.keys_of(player.word) == keys, "the dialog covers the word"


@pytest.mark.parametrize("text", ["w" * 80, "abc " * 19 + "abcd", "abcdefghijklmnopqrstu " * 3])
async def test_the_largest_entry_alphabet_and_clue_are_whole_at_80_by_24(text):
    alphabet = get_alphabet("en").extended(["абвгдежзиклмнопрстуфхц"])
    clue = "lengthy " * 37 + "ends"
    deck = Deck("en", alphabet, {"x": [Entry(text.strip(), clue)]}, "name " * 40)
    async with playing(Plan(language="en", deck=deck)) as player:
        assert (player.text.count("lengthy"), "ends" in player.text) == (37, True)
        assert player.word.count("_") == len(alphabet.keys_of(text))
        assert all(f" {alphabet.capital(key)} " in player.text for key in alphabet.letters)


async def test_a_clue_of_300_characters_is_whole_in_the_score_dialog():
    async with playing(plan_for("badger", clue="lengthy " * 37 + "ends"), GIVE_UP) as player:
        assert (player.text.count("lengthy"), "ends" in player.text) == (37, True)
        assert player.word == "badger"


async def test_a_small_window_gets_a_notice_and_the_round_is_intact_afterwards():
    async with playing(plan_for("badger"), "a") as player:
        await player.resize(30, 8)
        assert "too small" in player.text
        await player.press("z")
        await player.resize(50, 16)
        await player.click_key("D")
        assert (player.word, "6 lives" in player.text) == ("_AD___", True)


@pytest.mark.parametrize("width", [1, 23, 24, 25, 26])
async def test_the_board_comes_to_rest_in_a_window_that_is_far_too_narrow(width):
    async with playing(plan_for("badger", clue="It digs. " * 9, name="Pets")) as player:
        await player.resize(width, 31)
        layouts = []
        player.app.screen.screen_layout_refresh_signal.subscribe(player.app, layouts.append)
        await player.press("a")
        assert len(layouts) < 5


async def test_text_from_a_list_is_never_markup():
    clue = "[/] and [b]bold[/b] [@click=app.quit]x"
    plan = plan_for("[draft]", clue=clue, name="[red]{x}[/]", rounds=1)
    async with playing(plan) as player:
        assert clue in player.text
        assert "[red]{x}[/]" in player.text
        await player.press(*"draft")
        assert "Answer: [draft]" in player.text
        for keys in (["r"], ["escape", "y"], ["escape", "m", "s"]):
            await player.press(*keys)
            assert "[draft]" in player.text


async def test_a_file_name_is_never_markup_or_a_control_sequence(tmp_path):
    (tmp_path / "lists" / "[b]x\x1b[2J.txt").write_text("cat[/]\ndog")
    async with playing(keys="a") as player:
        await player.click("[b]x[2J.txt")
        assert "cat[/]" in player.text
        await player.press("a")
        assert "Added “[b]x[2J”" in player.text


@pytest.mark.parametrize("name", SCREENS)
async def test_the_ascii_rendering_keeps_only_letters(name):
    plan, keys, screen, _text = SCREENS[name]
    async with playing(plan, keys, size=(60, 18), ascii=True) as player:
        for size in ((60, 18), (80, 24)):
            await player.resize(*size)
            signs = {char for char in player.text if not char.isascii() and not char.isalpha()}
            assert (player.screen, signs) == (screen, set())


def luminance(colour):
    channels = colour.get_truecolor().normalized
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(style):
    darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("theme", THEMES)
async def test_all_text_has_a_contrast_of_4_5(name, theme):
    plan, keys, screen, _text = SCREENS[name]
    async with playing(plan, keys, theme=theme) as player:
        segments = [segment for strip in player.strips for segment in strip]
        assert player.screen == screen
    texts = [s for s in segments if any(char.isalnum() or char == "_" for char in s.text)]
    assert {(s.text, str(s.style)) for s in texts if contrast(s.style) < 4.5} == set()
