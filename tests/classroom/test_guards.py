import asyncio
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yarl import URL

from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import guards, limits
from hangman_tui.classroom.web.room import Room
from hangman_tui.notices import ClassError
from tests.classroom.visitors import PATIENCE, moves, stored_standings
from tests.support import keep_sample_class, plan_for


async def test_without_the_code_there_is_no_seat(school):
    host = await school.host()
    wrong = str((int(school.link[-1]) + 1) % 10)
    stranger = await school.visitor(school.link[:-1] + wrong)
    assert await stranger.join("Eve") == 404
    assert "No class has this code" in stranger.text
    assert host.saved.code not in stranger.page
    assert host.saved.pupils == []


@pytest.mark.parametrize("path", ["/", "/news.txt"])
async def test_the_code_is_told_to_no_stranger(school, path):
    host = await school.host()
    visitor = await school.visitor()
    assert await visitor.get(host.address + path) == 200
    assert host.saved.code not in visitor.page


async def test_a_typed_code_may_have_a_space(school):
    host = await school.host()
    code, visitor = host.saved.code, await school.visitor()
    assert await visitor.get(f"{host.address}/?code={code[:4]}+{code[4:]}") == 200
    assert "Your name" in visitor.text


async def test_a_wrong_code_stays_in_its_field_as_text(school):
    host = await school.host()
    visitor = await school.visitor()
    assert await visitor.get(f'{host.address}/?code=12 "><b>') == 404
    assert visitor.field("code") == '12 "><b>'


async def test_guesses_queue_up_and_are_then_refused_but_a_pupil_never_waits(school, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 100.0)
    host = await school.host()
    pupil, guesser = await school.pupil(), await school.visitor()
    waits = []

    class Clock:
        async def sleep(seconds):
            waits.append(seconds)

    monkeypatch.setattr(guards, "asyncio", Clock)
    statuses = [await guesser.get(f"{host.address}/x{number}") for number in range(23)]
    assert waits == [n / 2 for n in range(21)]
    assert statuses == [404] * 21 + [403] * 2
    assert await guesser.get() == 403, "a right guess must look no different"
    assert await pupil.get() == 200
    assert len(waits) == 21


@pytest.mark.parametrize("origin", ["http://evil.test", "http://127.0.0.1:1", "null", "//[", ""])
async def test_another_site_can_neither_join_nor_move(school, origin):
    host = await school.host()
    pupil, stranger = await school.pupil(), await school.visitor()
    form = {"at": pupil.field("at"), "letter": "z"}
    assert await pupil.post(form, headers={"Origin": origin}) == 403
    assert await stranger.join("Eve", headers={"Origin": origin}) == 403
    assert moves(host.room.standings()) == {"Ana": [""]}


@pytest.mark.parametrize(("site", "status"), [("same-origin", 200), ("same-site", 403)])
async def test_a_form_with_no_origin_is_taken_on_the_browsers_word(school, site, status):
    await school.host()
    headers = {"Origin": "null", "Sec-Fetch-Site": site}
    assert await (await school.visitor()).join("Ana", headers=headers) == status


@pytest.mark.parametrize(
    ("url", "address", "origin"),
    [
        ("https://School.test:443/a", "https://School.test:443/a/", "https://school.test"),
        ("https://school.test/a/", "https://school.test/a/", "https://school.test"),
        ("http://bücher.test:81", "http://bücher.test:81", "http://xn--bcher-kva.test:81"),
        ("http://straße.test/ü/", "http://straße.test/ü/", "http://xn--strae-oqa.test"),
    ],
)
async def test_the_public_url_is_the_address_and_an_origin(school, url, address, origin):
    host = await school.host(public_url=url)
    assert host.address == address
    assert host.link == f"{address.rstrip('/')}/{host.saved.code}"
    assert host.ascii_link.isascii()
    pupil = await school.pupil(Origin=origin, Cookie=f"hangman-seats={'t' * 43}")
    assert "6 lives" in pupil.text


@pytest.mark.parametrize(
    ("url", "path", "is_secure"),
    [
        (None, "/", False),
        ("http://school.test/", "/", False),
        ("https://school.test/words/", "/words", True),
        ("https://school.test/wörter", "/w%C3%B6rter", True),
    ],
)
async def test_the_cookie_keeps_to_the_public_url(school, url, path, is_secure):
    await school.host(public_url=url)
    async with (await school.visitor()).http.get(school.link) as response:
        cookie = response.cookies["hangman-seats"]
    assert cookie["path"] == path
    assert bool(cookie["secure"]) == is_secure


async def test_the_cookie_of_the_narrowest_path_is_in_use_and_the_others_still_count(school):
    host = await school.host()
    ana, bo = "a" * 43, "b" * 43
    host.room.join("Ana", ana)
    host.room.join("Bo", bo)
    browser = await school.visitor(Cookie=f"hangman-seats={bo}; hangman-seats={ana}")
    await browser.get(f"{school.link}?other")
    assert "Go on as Bo Go on as Ana" in browser.text


@pytest.mark.parametrize("ending", ["/", ".", "/.", "./", "...", ".)"])
async def test_a_link_that_has_picked_up_an_ending_still_opens(school, ending):
    await school.host()
    visitor = await school.visitor()
    assert await visitor.get(URL(school.link + ending, encoded=True)) == 200
    assert "Your name" in visitor.text


async def test_a_wrong_link_with_an_ending_gets_the_page_for_the_code(school):
    host = await school.host()
    visitor = await school.visitor()
    assert await visitor.get(f"{host.address}/123/") == 404
    assert "No class has this code" in visitor.text


@pytest.mark.parametrize(("given", "limit"), [(None, 40), (2, 2)])
async def test_a_full_class_refuses_the_next(school, given, limit):
    host = await school.host(max_pupils=given)
    visitors = [await school.visitor() for _ in range(limit + 1)]
    assert [await visitor.join("Ana") for visitor in visitors] == [200] * limit + [403]
    assert f"The class is full: the limit is {limit}." in visitors[-1].text
    assert len(host.saved.pupils) == limit


async def test_a_closed_door_keeps_newcomers_out_and_lets_pupils_in_by_the_bare_address(school):
    host = await school.host()
    pupil, late = await school.pupil(), await school.visitor()
    await late.get()
    await host.room.set_door(is_open=False)
    assert await late.join("Bo") == 403
    assert "The door is closed" in late.text
    await late.get(host.address)
    assert "The door is closed" in late.text
    await pupil.get(host.address)
    assert "6 lives" in pupil.text


@pytest.mark.parametrize(
    "name", ["", " \u202e\x00", "x" * 31, "\u3164", "\u2800 \uffa0", "\u115f\u1160", "\ufe0f\u0301"]
)
async def test_a_name_that_will_not_do_is_refused_with_the_limit(school, name):
    host = await school.host()
    visitor = await school.visitor()
    assert await visitor.join(name) == 400
    assert "1 to 30 characters" in visitor.text
    assert host.saved.pupils == []


@pytest.mark.parametrize(
    ("first", "name"),
    [
        *(("Ana", name) for name in ["ANA", "Ana\u3164", "A\u034fna", "Ana\ufe0f", "Ａna"]),
        *[("İpek", "ipek"), ("I\u0307pek", "ipek"), ("Işık", "IŞIK"), ("Irmak", "ırmak")],
    ],
)
async def test_a_name_that_looks_like_another_is_numbered(school, first, name):
    host = await school.host()
    await school.pupil(first)
    await school.pupil(name)
    assert host.saved.pupils[1].name.endswith(" (2)")


async def test_a_huge_form_and_one_without_a_cookie_are_refused(school):
    host = await school.host()
    visitor = await school.visitor()
    assert await visitor.post({"name": "Ana"}) == 403
    assert "cookies" in visitor.text
    assert await visitor.join("x" * 5000) == 413
    assert host.saved.pupils == []


async def test_a_name_and_a_clue_are_only_text_and_reach_no_path(school, home):
    await school.host(plan_for("a<b>c", clue="<script>{{ 7*7 }}", name="<i>"))
    pupil = await school.pupil("</title>../$(id)\"'\x1b[2J", **{"Accept-Language": "../../x"})
    assert "&lt;/title&gt;../$(id)&#34;&#39;" in pupil.page
    assert "<script>{{ 7*7 }}" in pupil.text
    assert await pupil.give_up() == "a<b>c"
    assert not re.search("<b>c|<script>|<i> ·", pupil.page)
    assert all(re.fullmatch(r"[\w.-]+", path.name) for path in home.rglob("*"))
    assert [path.name for path in home.iterdir()] == ["classes"]


@given(st.text(st.characters(), max_size=35))
def test_no_name_can_spoil_the_class_for_the_others(name):
    saved = SavedClass.load(keep_sample_class())
    with suppress(ClassError):
        Room(saved, print).join(name, "a token")
    assert SavedClass.load(saved.folder).pupils == saved.pupils


async def test_no_form_spoils_a_round_or_chooses_its_hint(school):
    host = await school.host()
    pupil = await school.pupil()
    for name, value in [
        ("hint", "r"),
        ("letter", "ab"),
        ("letter", "\x00"),
        ("answer", "zzz\x1b\u202ezzz"),
        ("next", ""),
        ("unknown", "a"),
    ]:
        assert await pupil.move(name, value) == 200
    assert await pupil.post(b"at=%ff&letter=\xff&&=") == 200
    assert moves(stored_standings(host.saved)) == {"Ana": ["bzzzzzz"]}


async def test_only_the_pages_own_files_are_served(school):
    host = await school.host()
    visitor = await school.visitor()
    paths = ["page.js", "", "board.html", "%2e%2e%2fserver.py"]
    statuses = [await visitor.get(f"{host.address}/static/{path}") for path in paths]
    assert statuses == [200, 404, 404, 404]


async def test_a_first_load_is_under_60_kb(school):
    host = await school.host()
    pupil = await school.pupil()
    files = re.findall(r'"(static/[^"]+)"', pupil.page)
    size = len(pupil.page.encode())
    for path in files:
        assert await pupil.get(f"{host.address}/{path}") == 200
        size += len(pupil.page.encode())
    assert len(files) == 2
    assert size < 60_000


async def test_a_flood_is_refused_and_costs_nobody_else_a_move(school, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 100.0)
    host = await school.host()
    ana, eve = await school.pupil("Ana"), await school.pupil("Eve")
    form = {"at": eve.field("at"), "letter": "z"}
    statuses = [await eve.get(f"{host.address}/news.txt") for _ in range(limits.REQUESTS_AT_ONCE)]
    assert statuses[:-2] == [200] * (limits.REQUESTS_AT_ONCE - 2)
    assert await eve.post(form) == 429
    await ana.guess("a")
    assert moves(host.room.standings()) == {"Ana": ["a"], "Eve": [""]}


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "GET / HTTP/1.1\r\nHo",
        "GET / HTTP/1.1\r\nHost: x\r\n\r\n",
        "POST /CODE HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nname=",
        "GET / HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n",
    ],
)
async def test_an_idle_connection_is_closed(school, monkeypatch, sent):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.2)
    host = await school.host()
    reader, writer = await asyncio.open_connection("127.0.0.1", host.saved.hosting.port)
    writer.write(sent.replace("CODE", host.saved.code).encode())
    await asyncio.wait_for(reader.read(), PATIENCE)
    assert reader.at_eof()
    writer.close()


@pytest.mark.usefixtures("in_the_seeds_order")
async def test_no_secret_reaches_the_browser_before_its_round_ends(school):
    host = await school.host(plan_for("badger", "walrus", name="Pets", seed="a"))
    first, second = (entry.text for entry in host.saved.lesson.deck.entries)
    pupil = await school.pupil()
    await pupil.guess("az")
    tiles = re.findall(r'class="tile [^>]*>([^<]*)<', pupil.page)
    assert tiles == ["", "A", "", "", "", ""]
    assert first not in pupil.page.lower()
    await pupil.move("answer", first)
    assert first in pupil.text
    assert second not in pupil.page.lower()
    await pupil.move("next")
    await host.room.end()
    await pupil.get()
    assert first in pupil.text
    assert second not in pupil.page.lower()
