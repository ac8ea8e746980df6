from threading import Event

import pytest

from hangman_tui.play.plan import Plan
from hangman_tui.tui.screens import coach
from hangman_tui.tui.themes import THEMES
from tests.support import plan_for, sitting
from tests.tui.player import playing


async def test_by_keys_from_the_menu_to_the_next_round():
    async with playing() as player:
        for name in ("English", "Türkçe", "Srpski", "Српски", "Română", "Exit"):
            assert name in player.text
        await player.press("2", "down", "down", "tab", "enter")
        assert "Türkçe › Animals" in player.text
        assert "5 lives" in player.text
        match = player.app.match
        first = match.round.secret
        await player.press(*dict.fromkeys(match.alphabet.keys_of(first)))
        for fact in ("You won", f"Answer: {first}", "0 wrong, 300 points", "1 won, 0 lost"):
            assert fact in player.text
        await player.look()
        await player.press("Y")
        assert match.round.secret != first
        assert match.state.moves == ()


async def test_by_mouse_from_the_menu_and_back():
    async with playing() as player:
        await player.click("Română")
        await player.click("Easy")
        await player.click("Animals")
        assert "8 lives" in player.text
        match = player.app.match
        for key in dict.fromkeys(match.alphabet.keys_of(match.round.secret)):
            await player.click(f"│ {match.alphabet.capital(key)} │")
        assert "You won" in player.text
        await player.look()
        await player.click("Main menu")
        assert "Welcome" in player.text
        await player.click("Exit")
        assert player.app.return_code == 0


async def test_hints_and_the_clue_cost_points():
    async with playing(plan_for("badger", clue="It digs.")) as player:
        assert "It digs." not in player.text
        await player.press("?")
        assert "B _ _ _ _ _" in player.text
        await player.click("Hint (1)")
        await player.press("?")
        assert "No hints left." in player.text
        await player.press("!")
        assert "Clue: It digs." in player.text
        await player.press("enter", *"badger", "enter")
        assert "140 points" in player.text


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("aa", "You have already tried A."),
        ("7", "That is not a letter."),
        ("ж", "“ж” is not in this alphabet."),
        (["enter", "o", "x", "enter"], "wrong number of letters"),
        (["alt+z"], "Guess a letter."),
    ],
)
async def test_slips_cost_nothing(keys, message):
    async with playing(plan_for("badger")) as player:
        await player.press(*keys)
        assert message in player.text
        assert "6 lives" in player.text


async def test_arrows_and_space_reach_a_letter():
    async with playing(plan_for("dağ", language="tr")) as player:
        await player.press(*["right"] * 9, "space")
        assert "_ _ Ğ" in player.text
        assert "[Ğ]" in player.text


async def test_the_alphabet_on_screen_fills_a_whole_answer():
    async with playing(plan_for("dağ", language="tr")) as player:
        for text in ("Guess the answer", "│ D │", "│ B │", "Erase", "│ A │", "│ Ğ │", "Done"):
            await player.click(text)
        assert "You won" in player.text


async def test_giving_up_asks_then_shows_the_whole_figure_and_the_unfound_letters():
    async with playing(plan_for("badger")) as player:
        await player.press("a", "ctrl+g", "enter")
        assert "_ A _ _ _ _" in player.text
        await player.press("ctrl+g", "y")
        assert "You lost" in player.text
        assert "b A d g e r" in player.text
        assert "/   \\" in player.text


async def test_help_leaves_the_round_as_it_was():
    async with playing(plan_for("badger")) as player:
        await player.press("a", "f1")
        assert "A win scores 50" in player.text
        await player.press("z", "escape")
        assert "_ A _ _ _ _" in player.text
        assert "6 lives" in player.text


async def test_a_duel_hides_refuses_and_swaps():
    async with playing(Plan("duel")) as player:
        await player.press("1", *"ab3", "enter")
        assert "“3” is not in this alphabet." in player.text
        await player.press(*"zebra")
        assert "zebra" not in player.text.lower()
        await player.press("tab")
        assert "zebra" in player.text
        await player.press("enter")
        assert "5 lives" in player.text
        await player.press(*"zebra")
        assert "Player 2: 1 won, 0 lost" in player.text
        await player.look()
        await player.press("y")
        assert "Player 2, type a secret for player 1." in player.text


async def test_the_interface_language_switches_and_has_its_own_yes():
    async with playing() as player:
        await player.press("f2")
        assert "Hoş geldin" in player.text
        await player.press("3", "9", "ctrl+g", "e")
        assert "Kaybettin" in player.text
        assert f"İngilizcesi: {player.app.match.round.english}" in player.text
        await player.look()
        await player.press("e")
        assert "6 can" in player.text


async def test_adding_a_list_by_mouse_with_another_column(tmp_path, monkeypatch):
    (tmp_path / "school").mkdir()
    (tmp_path / "school" / "Week 1.csv").write_text("English;Türkçe\nbird;kuş\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    async with playing() as player:
        for text in ("Add a list", "school/", "Week 1.csv", "Column of the words"):
            await player.click(text)
        assert "kuş  bird" in player.text
        await player.click("A Add")
        assert "Added “Week 1” to Türkçe." in player.text
        await player.press("enter")
        assert "Clue: bird" in player.text


async def test_escape_suspends_and_continue_brings_the_round_back():
    async with playing(plan_for("badger")) as player:
        await player.press("a", "z", "escape")
        await player.click("Continue")
        assert "_ A _ _ _ _" in player.text
        assert "5 lives" in player.text


async def test_the_daily_result_is_copied_by_one_key():
    async with playing() as player:
        await player.press("d", "1", "ctrl+g", "y")
        await player.look()
        await player.press("c")
        assert player.app.clipboard.startswith("Hangman 2026-03-01 English\n×\nlost")


async def test_a_setting_applies_at_once_and_is_kept():
    async with playing() as player:
        await player.click("Settings")
        await player.click("Theme")
        first = next(iter(player.app.screen._compositor.render_strips()[5]))
        assert first.style.bgcolor.triplet.hex == THEMES["light"]["background"]
    assert sitting().settings.theme == "light"


async def test_the_coach_works_in_the_background_and_leads_back(monkeypatch):
    release, review_round = Event(), coach.review_round
    monkeypatch.setattr(coach, "review_round", lambda *a: release.wait(30) and review_round(*a))
    async with playing(plan_for("badger")) as player:
        await player.press(*"zbadger")
        await player.look()
        await player.pilot.press("r")
        assert "Going over your moves" in player.text
        release.set()
        await player.press("down")
        assert "The engine's choice" in player.text
        await player.press("escape")
        assert "You won" in player.text
