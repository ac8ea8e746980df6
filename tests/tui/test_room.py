"""Long entries, small windows, and text that looks like markup."""

import pytest

from hangman_tui.game.plan import Plan
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import ANY, Origin, Pile
from hangman_tui.library.languages import get_alphabet
from hangman_tui.text import i18n
from tests.support import deck_of, plan_for, unix_only
from tests.tui.player import playing
from tests.tui.screens import GIVE_UP, PICK_A_FILE

SMALL = [(50, 16), (40, 30)]


@pytest.mark.parametrize("language", i18n.INTERFACE_LANGUAGES)
@pytest.mark.parametrize("size", SMALL)
async def test_the_longest_entry_is_whole_and_won_by_mouse_in_a_small_window(language, size):
    deck = deck_of(language, ANY)
    entry = max(deck.entries, key=lambda each: len(each.text))
    plan = Plan(language=language, deck=deck._replace(piles={Pile(entry.category): [entry]}))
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
    deck = Deck("en", alphabet, {Pile("x", Origin.FILE): [Entry(text.strip(), clue)]}, "name " * 40)
    async with playing(Plan(language="en", deck=deck)) as player:
        assert player.text.count("lengthy") == 37
        assert "ends" in player.text
        assert player.word.count("_") == len(alphabet.keys_of(text))
        assert all(f" {alphabet.capital(key)} " in player.text for key in alphabet.letters)


async def test_a_clue_of_300_characters_is_whole_in_the_score_dialog():
    async with playing(plan_for("badger", clue="lengthy " * 37 + "ends"), GIVE_UP) as player:
        assert player.text.count("lengthy") == 37
        assert "ends" in player.text
        assert player.word == "badger"


async def test_a_small_window_gets_a_notice_and_the_round_is_intact_afterwards():
    async with playing(plan_for("badger"), "a") as player:
        await player.resize(30, 8)
        assert "too small" in player.text
        await player.press("z")
        await player.resize(50, 16)
        await player.click_key("D")
        assert player.word == "_AD___"
        assert "6 lives" in player.text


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
        assert f"[draft] – {clue}" in player.text
        for keys in (["r"], ["escape", "y"], ["escape", "m", "s"]):
            await player.press(*keys)
            assert "[draft]" in player.text


@unix_only
async def test_a_file_name_is_never_markup_or_a_control_sequence(tmp_path):
    (tmp_path / "lists" / "[b]x\x1b[2J.txt").write_text("cat[/]\ndog")
    async with playing(keys=PICK_A_FILE) as player:
        await player.click("[b]x.txt")
        assert "cat[/]" in player.text
        await player.press("a")
        assert "Added “[b]x”" in player.text
