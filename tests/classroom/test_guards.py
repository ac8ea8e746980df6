import asyncio
import json
import re
import signal
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_tui.classroom import limits, server
from hangman_tui.classroom.room import Room
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.classroom.seat import Closing
from hangman_tui.notices import ClassError
from tests.classroom.visitors import PATIENCE, eventually, games, moves
from tests.support import keep_sample_class, plan_for


async def test_without_the_code_there_is_no_seat_and_no_process(school):
    host = await school.host()
    wrong = str((int(school.link[-1]) + 1) % 10)
    stranger = await school.visitor(school.link[:-1] + wrong)
    status, page = await stranger.join("Eve")
    assert (status, await stranger.refusal()) == (404, 404)
    assert "No class has this code" in page
    assert host.saved.code not in page
    assert (host.saved.pupils, games()) == ([], [])


async def test_the_code_alone_starts_no_process(school):
    await school.host()
    visitor = await school.visitor()
    await visitor.get()
    assert (await visitor.refusal(), games()) == (403, [])


async def test_a_typed_code_may_have_a_space(school):
    code = (await school.host()).saved.code
    visitor = await school.visitor(school.link.removesuffix(code))
    assert code not in (await visitor.get())[1]
    status, page = await visitor.get(f"?code={code[:4]}+{code[4:]}")
    assert (status, "Your name" in page) == (200, True)


async def test_guesses_queue_up_and_are_then_refused_but_a_pupil_never_waits(school, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 100.0)
    await school.host()
    pupil = await school.visitor()
    await pupil.join("Ana")
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(server.asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    guesser = await school.visitor(school.link[:-8])
    statuses = [(await guesser.get(f"x{number}"))[0] for number in range(23)]
    assert waits == [n / 2 for n in range(21)]
    assert statuses == [404] * 21 + [403] * 2
    assert (await guesser.get(school.link[-8:]))[0] == 403, "a right guess must look no different"
    assert ((await pupil.get())[0], len(waits)) == (200, 21)


@pytest.mark.parametrize("origin", ["http://evil.test", "http://127.0.0.1:1", "null", "//[", ""])
async def test_the_websocket_checks_its_origin(school, origin):
    await school.host()
    pupil = await school.visitor()
    await pupil.join("Ana")
    assert (await pupil.refusal(origin=origin), games()) == (403, [])


async def test_the_public_url_is_an_origin_and_another_site_cannot_join(school):
    host = await school.host(public_url="https://School.test:443/words")
    assert host.link == f"https://School.test:443/words/{host.saved.code}"
    pupil = await school.visitor()
    assert (await pupil.join("Eve", headers={"Origin": "https://evil.test"}))[0] == 403
    assert (await pupil.join("Ana", headers={"Origin": "https://school.test"}))[0] == 200
    assert await pupil.refusal(origin="https://school.test") is None


@pytest.mark.parametrize(("given", "limit"), [(None, 40), (2, 2)])
async def test_a_full_class_refuses_the_next(school, given, limit):
    host = await school.host(max_pupils=given)
    answers = [await (await school.visitor()).join("Ana") for _ in range(limit + 1)]
    assert [status for status, _page in answers] == [200] * limit + [403]
    assert f"The class is full: the limit is {limit}." in answers[-1][1]
    assert len(host.saved.pupils) == limit


async def test_a_closed_door_keeps_newcomers_out_and_lets_pupils_back_in(school):
    host = await school.host()
    pupil, late = await school.visitor(), await school.visitor()
    await pupil.join("Ana")
    await late.get()
    host.saved.change(door_open=False)
    status, page = await late.join("Bo")
    assert (status, "The door is closed" in page) == (403, True)
    assert await pupil.refusal() is None


@pytest.mark.parametrize("name", ["", " \u202e\x00", "x" * 31])
async def test_a_name_that_will_not_do_is_refused_with_the_limit(school, name):
    host = await school.host()
    status, page = await (await school.visitor()).join(name)
    assert (status, "1 to 30 characters" in page, host.saved.pupils) == (400, True, [])


async def test_a_huge_form_and_one_without_a_cookie_are_refused(school):
    host = await school.host()
    visitor = await school.visitor()
    async with visitor.http.post(school.link, data={"name": "Ana"}) as response:
        assert (response.status, "cookies" in await response.text()) == (403, True)
    assert ((await visitor.join("x" * 5000))[0], host.saved.pupils) == (413, [])


async def test_a_name_is_only_text_and_reaches_no_path_or_command(school, home):
    host = await school.host()
    name = "</title>../$(id)\"'\x1b[2J"
    pupil = await school.pupil(name, **{"Accept-Language": "../../x; $(id)"})
    assert "&lt;/title&gt;../$(id)&#34;&#39;[2J" in (await pupil.get())[1]
    (seated,) = host.saved.pupils
    assert json.loads(games()[0].cmdline()[-1]) == [
        str(host.saved.folder / seated.id),
        "en",
        "en",
        False,
    ]
    assert all(re.fullmatch(r"[\w.-]+", path.name) for path in home.rglob("*"))


@given(st.text(st.characters(), max_size=35))
def test_no_name_can_spoil_the_class_for_the_others(name):
    saved = SavedClass.load(keep_sample_class())
    with suppress(ClassError):
        Room(saved, print).join(name, "a token")
    assert SavedClass.load(saved.folder).pupils == saved.pupils


async def test_only_the_pages_own_files_are_served(school):
    await school.host()
    visitor = await school.visitor(school.link[:-8])
    paths = ["static/seat.js", "static/", "static/game.html", "static/%2e%2e/server.py"]
    assert [(await visitor.get(path))[0] for path in paths] == [200, 404, 404, 404]


@pytest.mark.parametrize("size", [(241, 24), (80, 81), (0, 24), ("9" * 5000, 24), ("x", 24)])
async def test_a_window_beyond_the_limit_starts_no_process(school, size):
    await school.host()
    pupil = await school.visitor()
    await pupil.join("Ana")
    assert (await pupil.refusal(width=size[0], height=size[1]), games()) == (400, [])


async def test_a_bad_message_ends_its_own_connection_and_nothing_else(school, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_STARTS", 0)
    host = await school.host()
    ana, eve = await school.pupil("Ana"), await school.pupil("Eve")
    for message, reason in [
        (json.dumps(["resize", {"width": 9999, "height": 24}]), Closing.BAD_WINDOW),
        (json.dumps(["stdin", "z" * 5000]), Closing.TOO_LARGE),
        (json.dumps(["stdin", "z" * 401]), Closing.TOO_FAST),
        (json.dumps(["stdin", 7]), Closing.BAD_MESSAGE),
        ("[" * 4000, Closing.BAD_MESSAGE),
    ]:
        await eve.socket.send_str(message)
        assert await eve.closed() == reason
        await eve.connect()
        await eve.expect("6 lives")
    await ana.press("a")
    await ana.expect("[A]")
    assert await moves(host) == {"Ana": ["a"], "Eve": [""]}


async def test_a_flood_is_cut_off_and_connecting_again_does_not_help(school, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 100.0)
    await school.host()
    ana, eve = await school.pupil("Ana"), await school.pupil("Eve")
    for _ in range(limits.INPUTS_AT_ONCE + 1):
        await eve.socket.send_json(["ping"])
    assert await eve.closed() == Closing.TOO_FAST
    await eve.connect()
    await eve.press("z")
    assert await eve.closed() == Closing.TOO_FAST
    await ana.press("a")
    await ana.expect("[A]")


async def test_a_size_among_the_keys_is_not_obeyed(school):
    await school.host()
    pupil = await school.pupil()
    await pupil.press("\x1b[48;5;9;50;90t\ud800a")
    await pupil.expect("[A]", "6 lives")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
async def test_a_game_that_crashes_or_hangs_costs_nobody_a_move(school, monkeypatch):
    host = await school.host()
    ana, bo = await school.pupil("Ana"), await school.pupil("Bo")
    await bo.press("z")
    await bo.expect("5 lives")
    games()[1].kill()
    assert await bo.closed() == Closing.RESTART
    await bo.connect()
    await bo.expect("5 lives")
    monkeypatch.setattr(limits, "SECONDS_TO_FINISH", 0.2)
    games()[1].send_signal(signal.SIGSTOP)
    await ana.press("a")
    await ana.expect("[A]")
    await bo.connect()
    await bo.expect("5 lives")
    assert (await moves(host), len(games())) == ({"Ana": ["a"], "Bo": ["z"]}, 2)


async def test_an_idle_process_ends_though_its_page_still_pings(school, monkeypatch):
    await school.host()
    pupil = await school.pupil()
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.5)
    await pupil.press("z")
    with suppress(ConnectionError):
        for _ping in range(PATIENCE * 10):
            await pupil.socket.send_json(["ping"])
            await asyncio.sleep(0.1)
    assert pupil.socket.close_code == Closing.IDLE
    await eventually(lambda: not games())


async def test_no_secret_reaches_the_browser_before_its_round_ends(school):
    host = await school.host(plan_for("badger", "walrus", name="Pets", seed="a"))
    first, second = (entry.text for entry in host.saved.deck.entries)
    pupil = await school.pupil()
    await pupil.press("az\x1bOP")
    await pupil.expect("A win scores", "Give up and see")
    assert "menu" not in pupil.text
    await pupil.press("\r")
    await pupil.expect("5 lives")
    before = (pupil.received.decode() + (await pupil.get())[1] + pupil.text).lower()
    await pupil.press(f"\r{first}\r")
    await pupil.expect_dialog("You won", first)
    await pupil.press("ry")
    await pupil.expect("Round 2 of 2")
    assert (first in before, second in before, second.encode() in pupil.received) == (False,) * 3


async def test_a_pupil_reaches_nothing_of_the_hosts(school, home):
    await school.host()
    pupil = await school.pupil()
    # Ctrl+C, Ctrl+Q, Ctrl+P, Ctrl+Z, F2 and Esc.
    others = "\x03\x11\x10\x1a\x1bOQ\x1b[27u"
    await pupil.press(f"{others}badger")
    await pupil.expect_dialog("You won")
    await pupil.press(f"mn{others}y")
    await pupil.expect("Rounds played: 1 of 1")
    await pupil.press(f"{others}\rm")
    await pupil.socket.close()
    assert not re.search(r"Menu|Quit|Review|Seed|Welcome", pupil.received.decode())
    assert [path.name for path in home.iterdir()] == ["classes"]
