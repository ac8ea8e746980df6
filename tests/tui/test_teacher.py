"""The teacher's screens, with real pupils on loopback."""

import segno
from openpyxl import load_workbook

from hangman_tui.classroom.seat import Closing
from hangman_tui.play.plan import Hosting, Plan
from tests.classroom.visitors import School, eventually, games
from tests.support import keep_sample_class, plan_for
from tests.tui.player import playing

PETS = plan_for("badger", name="Pets", hosting=Hosting("127.0.0.1"))


def link_of(player):
    saved = player.app.host.saved
    return f"http://127.0.0.1:{saved.hosting.port}/{saved.code}"


async def shown(player, text):
    await eventually(lambda: text in " ".join(player.text.split()), lambda: player.text)


async def test_a_class_from_its_first_pupil_to_the_spreadsheet(tmp_path):
    async with playing(PETS) as player, School() as school:
        school.link = link_of(player)
        ana, rude = await school.pupil("[b]Ana[/]"), await school.pupil("[/]")
        await ana.press("z")
        await shown(player, "[b]Ana[/] 0/1 ♥ 5 0")
        await ana.press("badger")
        await shown(player, "[b]Ana[/] 1/1 done 200")
        assert "badger" not in player.text.lower()

        await player.press("down", "r")
        assert "Remove [/]," in player.text
        await player.press("y")
        assert await rude.closed() == Closing.REMOVED
        await shown(player, "1 pupil ")
        await player.press("d", "p")
        assert ("200" in player.text, "192.168" in player.text) == (False, False)
        assert (await (await school.visitor()).join("Late"))[0] == 403

        await player.press("e", "y")
        await shown(player, "badger 1 1 1.0 0")
        assert "Ana" not in player.text
        await player.press("p")
        await shown(player, "[b]Ana[/] 1 1 200")
        await player.press("s", "enter")
        assert load_workbook(tmp_path / "pets-2026-03-01.xlsx").active["A2"].value == "[b]Ana[/]"

        await ana.connect()
        await ana.expect("Rounds played: 1 of 1")
        await player.press("escape")
        assert await ana.closed() == Closing.ENDED
        await shown(player, "Pets · 1 pupil")
        assert games() == []


async def test_quitting_asks_while_pupils_play_and_leaves_no_process():
    async with School() as school:
        async with playing(PETS) as player:
            school.link = link_of(player)
            pupil = await school.pupil()
            await player.press("ctrl+c")
            assert "Every move is kept" in player.text
            await player.press("y")
        assert (await pupil.closed(), games()) == (Closing.RESTART, [])


async def test_the_menu_asks_for_the_words_and_the_network(listened_on):
    async with playing(Plan(), [*"kn2", "tab", "1", "0", "enter", "7", "enter"]) as player:
        assert (player.screen, listened_on) == ("Question", [])
        await player.press("2")
        assert "Türkçe › Animals" in player.text
        assert ("7 words, Hard" in player.text, listened_on) == (True, ["192.168.100.100"])
        assert player.app.session.settings.level == "normal"
        await player.press("escape", "h", "enter")
        assert listened_on[1:] == ["127.0.0.1"]


async def test_the_qr_code_holds_the_link():
    async with playing(PETS) as player:
        region = player.app.screen.query_one("QrCode").region
        lines = [
            line[slice(*region.column_span)] for line in player.lines[slice(*region.line_span)]
        ]
        dark = [[char in half for char in line] for line in lines for half in (" ▄", " ▀")]
        code = segno.make_qr(player.app.host.link, error="l")
        assert dark[:-1] == [list(map(bool, row)) for row in code.matrix_iter(border=2)]


async def test_forty_long_names_can_be_told_apart_and_reached():
    async with playing(PETS) as player:
        for number in range(40):
            player.app.host.room.join("Maria " * 5, str(number))
        await shown(player, "40 pupils")
        await player.press(*["pagedown"] * 9)
        await shown(player, "(39) 0/1 away")
        await player.press("r", "y")
        await shown(player, "39 pupils")
        await shown(player, "(39) 0/1 away")


async def test_a_class_can_be_deleted():
    async with playing(Plan(), [keep_sample_class, *"kdy"]) as player:
        assert ("New class" in player.text, "pupils ·" in player.text) == (True, False)
        assert list((player.app.session.data / "classes").iterdir()) == []
