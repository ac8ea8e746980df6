"""The teacher's screens, with real pupils on loopback."""

import re

import pytest
import segno
from openpyxl import load_workbook

from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import network
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import CLASS
from tests.classroom.visitors import School, eventually
from tests.support import MY_CLASSES, keep_sample_class, keep_sample_term, plan_for
from tests.tui.player import playing
from tests.tui.screens import REOPENED_TERM, join, knock


def hosting_pets(keys=()):
    plan = plan_for("badger", name="Pets", players=CLASS)
    return playing(plan, keys, hosting=Hosting("127.0.0.1"))


def link_of(player):
    saved = player.app.window.host.saved
    return f"http://127.0.0.1:{saved.hosting.port}/{saved.code}"


async def shown(player, text):
    await eventually(lambda: text in " ".join(player.text.split()), lambda: player.text)


async def test_a_class_from_its_first_pupil_to_the_spreadsheet(tmp_path):
    async with hosting_pets() as player, School() as school:
        school.link = link_of(player)
        ana, rude = await school.pupil("[b]Ana[/]"), await school.pupil("[/]")
        await ana.guess("z")
        await shown(player, "[b]Ana[/] 0/1 ♥ 5 0")
        await ana.guess("badger")
        await shown(player, "[b]Ana[/] 1/1 done 200")
        assert "badger" not in player.text.lower()

        await player.press("down", "r")
        assert "Remove [/]," in player.text
        await player.press("y")
        await rude.get()
        assert "removed you" in rude.text
        await shown(player, "1 pupil ")
        await player.press("d", "p")
        assert "200" not in player.text
        assert "http://192.168.100.100:8000" in player.text
        assert player.app.window.host.saved.code[:4] not in player.text.replace(":8000", "")
        assert await (await school.visitor()).join("Late") == 403

        await player.press("e", "y")
        await shown(player, "badger 1 1 1.0 0")
        assert "Ana" not in player.text
        await player.press("p")
        await shown(player, "[b]Ana[/] 1 1 200")
        await player.press("s", "enter")
        assert load_workbook(tmp_path / "pets-2026-03-01.xlsx").active["A2"].value == "[b]Ana[/]"

        await ana.get()
        assert "The lesson has ended." in ana.text
        await player.press("escape")
        await shown(player, "ended · Pets · 1 pupil")


async def test_enter_hosts_a_stopped_class_again(listened_on):
    async with hosting_pets() as player, School() as school:
        school.link = link_of(player)
        await school.pupil()
        await player.press("escape", "y", "enter")
        assert player.screen == "ClassBoard"
        assert listened_on == ["127.0.0.1", "127.0.0.1"]


async def test_the_words_of_a_stopped_class_show_only_after_a_question():
    async with hosting_pets(["escape", "r"]) as player:
        assert "a lesson that has not ended" in player.text
        await player.press("enter")
        assert "badger" not in player.text
        await player.press("r", "y")
        assert "badger" in player.text


async def test_enter_shows_the_results_of_an_ended_class():
    async with hosting_pets(["e", "y", "escape", "enter"]) as player:
        assert player.screen == "ClassResults"


async def test_reopening_an_ended_class_asks_first():
    async with hosting_pets("ey") as player:
        await player.press("escape", "h")
        assert "This lesson has ended" in player.text
        await player.press("enter")
        assert player.app.window.host is None
        await player.press("h", "y", "1")
        assert player.screen == "ClassBoard"
        assert not SavedClass.load(player.app.window.host.saved.folder).ended


async def test_the_hardest_words_follow_without_a_question(listened_on):
    async with hosting_pets() as player, School() as school:
        school.link = link_of(player)
        pupil = await school.pupil()
        await pupil.give_up()
        await player.press("e", "y", "a")
        await shown(player, "Pets › Hardest words")
        await shown(player, "Ana 0/1")
        assert listened_on == ["127.0.0.1", "127.0.0.1"]


async def test_a_class_with_no_hard_word_says_so():
    async with hosting_pets("ey") as player:
        await player.press("a")
        await shown(player, "No word was hard")
        assert player.screen == "ClassResults"


async def test_a_damaged_store_is_named_on_the_board_and_in_the_results():
    saved = SavedClass.load(keep_sample_class())
    (saved.folder / saved.pupils[1].id / "rounds.sqlite").write_bytes(b"rubbish" * 999)
    async with playing(Plan(), [*MY_CLASSES, "h", "1"]) as player:
        await shown(player, "Ana (2): The stored moves were")
        await player.press("e", "y")
        await shown(player, "Ana (2): The stored moves were")


async def test_stopping_does_not_promise_moves_that_are_not_saved():
    async with hosting_pets() as player, School() as school:
        host = player.app.window.host
        host.room.join("Ana", "t" * 43)
        (host.saved.folder / host.saved.pupils[0].id).write_text("A file is in the folder's way.")
        await (await school.visitor(link_of(player), Cookie=f"hangman-seats={'t' * 43}")).get()
        await player.press("escape")
        assert player.screen == "Question"
        assert "Every move is kept" not in player.text


async def test_another_address_can_be_shown_and_is_remembered():
    async with hosting_pets() as player:
        assert "http://192.168.100.100:8000 (wlan0)" in player.text
        await player.press("a")
        assert "http://10.5.0.2:8000 (tun0)" in player.text
        await player.press("escape", "h", "1")
        assert player.app.window.host.link.startswith("http://10.5.0.2:8000/")


async def test_quitting_asks_while_pupils_play():
    async with hosting_pets() as player, School() as school:
        school.link = link_of(player)
        await school.pupil()
        await player.press("ctrl+c")
        assert "Every move is kept" in player.text


async def test_the_menu_asks_for_the_words_and_the_network(listened_on):
    async with playing(
        Plan(), [*MY_CLASSES, "n", "enter", "2", "tab", "1", "0", "enter", "7", "enter"]
    ) as player:
        assert player.screen == "Question"
        assert listened_on == []
        await player.press("2")
        assert "Türkçe › Animals" in player.text
        assert "7 words, Hard" in player.text
        assert listened_on == ["192.168.100.100"]
        assert player.app.window.session.settings.level == "normal"
        await player.press("escape", "h", "enter")
        assert listened_on[1:] == ["127.0.0.1"]


async def test_the_question_fits_the_window_and_every_network_can_be_reached(monkeypatch):
    many = [network.Adapter(f"192.168.100.10{n}", f"wlan{n}") for n in range(9)]
    monkeypatch.setattr(network, "adapters", lambda: many)
    async with playing(Plan(), [keep_sample_class, *MY_CLASSES, "h"]) as player:
        for size in [(80, 24), (50, 16), (40, 30)]:
            await player.resize(*size)
            assert "Who may join?" in player.text, player.text
            await player.press("home")
            assert "Only this computer" in player.text, player.text
            await player.press("end")
            assert "192.168.100.108" in player.text, player.text


async def test_the_qr_code_holds_the_link():
    async with hosting_pets() as player:
        region = player.app.screen.query_one("QrCode").region
        lines = [
            line[slice(*region.column_span)] for line in player.lines[slice(*region.line_span)]
        ]
        dark = [[char in half for char in line] for line in lines for half in (" ▄", " ▀")]
        code = segno.make_qr(player.app.window.host.link, error="l")
        assert dark[:-1] == [list(map(bool, row)) for row in code.matrix_iter(border=2)]


async def test_forty_long_names_can_be_told_apart_and_reached():
    async with hosting_pets() as player:
        for number in range(40):
            player.app.window.host.room.join("Maria " * 5, str(number))
        await shown(player, "40 pupils")
        await player.press(*["pagedown"] * 9)
        await shown(player, "(39) 0/1 away")
        await player.press("r", "y")
        await shown(player, "39 pupils")
        await shown(player, "(39) 0/1 away")


async def test_a_class_can_be_deleted():
    async with playing(Plan(), [keep_sample_class, *MY_CLASSES, "d", "y"]) as player:
        assert "New class" in player.text
        assert "pupils ·" not in player.text
        assert list((player.app.window.session.data / "classes").iterdir()) == []


def roll_of(player):
    return {pupil.name: len(pupil.token_hashes) for pupil in player.app.window.host.saved.pupils}


async def test_a_named_class_gets_its_next_lesson_where_it_was(listened_on):
    first_lesson = ["n", *"7B", "enter", "1", "1", "enter", "2"]
    async with playing(Plan(), [*MY_CLASSES, *first_lesson]) as player:
        code = player.app.window.host.saved.code
        await player.press("escape", "l", "2", "enter")
        saved = player.app.window.host.saved
        assert (saved.name, saved.code, len(saved.lessons)) == ("7B", code, 2)
        assert listened_on == ["192.168.100.100"] * 2


async def test_the_next_lesson_of_a_class_without_a_name_asks_for_one():
    async with playing(Plan(), [keep_sample_class, *MY_CLASSES, "l"]) as player:
        await player.press(*"6B", "enter", "1", "1", "enter", "1")
        assert "6B › English" in player.text
        assert "3 pupils" in player.text


async def test_choosing_a_network_drops_the_public_url():
    saved = SavedClass.load(keep_sample_class())
    saved.change(hosting=Hosting(public_url="https://school.test"))
    async with playing(Plan(), [*MY_CLASSES, "h", "1"]) as player:
        assert "https://school.test" in player.text
        await player.press("escape", "h", "3")
        assert "http://192.168.100.100:8000" in player.text


@pytest.mark.parametrize(
    ("answer", "roll"),
    [
        ("2", {"Ana": 2, "İpek": 2, "Cy": 1}),
        ("enter", {"Ana": 1, "İpek": 2, "Cy": 1, "ana (2)": 1}),
        ("escape", {"Ana": 1, "İpek": 2, "Cy": 1}),
    ],
)
async def test_one_key_lets_all_in_but_asks_before_a_name_opens_a_seat(answer, roll):
    async with playing(Plan(), [*REOPENED_TERM, knock, "l"]) as player:
        assert "in another browser: Ana." in player.text
        await player.press(answer)
        assert roll_of(player) == roll


async def test_one_who_waits_is_let_in_as_any_pupil_of_the_roll():
    async with playing(Plan(), [*REOPENED_TERM, knock, "tab", "down", "enter"]) as player:
        assert "Choose from the roll" in player.text
        await player.press("2", "2")
        assert roll_of(player) == {"Ana": 1, "İpek": 3}
        assert "Waiting: 1" in player.text


async def test_two_rows_are_merged_during_a_lesson():
    async with playing(Plan(), [keep_sample_class, *MY_CLASSES, "h", "1", "down"]) as player:
        await player.press("enter", "2", "enter", "y")
        assert roll_of(player) == {"Ana": 2, "=1+1": 1}


async def test_the_mark_book_leads_to_results_a_new_name_a_sheet_and_the_hardest(tmp_path):
    async with playing(Plan(), [keep_sample_term, *MY_CLASSES, "b", "left"]) as player:
        assert "Lesson 1 · 2026-03-01 · Week 1" in player.text
        await player.press("enter")
        assert "Lost by: İpek" in player.text
        await player.press("escape", "e", "1", *"Anna", "enter")
        await shown(player, "Anna 100")
        await player.press("s", "enter")
        assert load_workbook(tmp_path / "7b-marks.xlsx").active["B3"].value == 50
        await player.press("a", "1")
        assert "7B › Hardest words of the term" in player.text


async def test_the_list_of_classes_uses_a_wide_window():
    SavedClass.load(keep_sample_term()).change(name="Year 7, the Tuesday group (B)")
    async with playing(Plan(), MY_CLASSES) as player:
        await player.resize(120, 40)
        assert "Week 2 · 2 pupils" in player.text


@pytest.mark.parametrize("width", range(80, 85))
async def test_the_mark_book_shows_no_part_of_a_mark(width):
    saved = SavedClass.load(keep_sample_term())
    saved.change(lessons=saved.lessons * 20)
    async with playing(Plan(), [*MY_CLASSES, "b"]) as player:
        await player.resize(width, 24)
        await shown(player, "39 40")
        (row,) = (line for line in player.lines if "İpek" in line)
        assert set(re.findall(r"\d+", row)) == {"50", "100"}


async def test_all_who_wait_can_be_let_in_by_mouse():
    async with playing(Plan(), [*REOPENED_TERM, knock]) as player:
        await player.click("lets all in")
        assert "Cy" in roll_of(player)


async def test_one_key_never_gives_a_seat_that_two_claim():
    async with playing(Plan(), [*REOPENED_TERM, lambda: join("ana", "ANA"), "l"]) as player:
        assert roll_of(player) == {"Ana": 1, "İpek": 2, "ana (2)": 1, "ANA (3)": 1}
        assert "New rows, as these names are in use" in player.app.window.news[0]
