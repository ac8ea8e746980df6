"""Nobody loses their place."""

import asyncio

import pytest

from hangman_tui.classroom.seat import Closing
from hangman_tui.play.plan import Plan
from tests import support
from tests.classroom.visitors import Visitor, eventually, games, moves
from tests.support import plan_for


async def test_each_connection_returns_to_the_same_place(school):
    host = await school.host(plan_for("bat", "owl", clue="It flies.", name="Pets"))
    first, second = (entry.text for entry in host.saved.deck.entries)
    pupil = await school.pupil()

    async def reload_after(keys):
        # The connection ends before the keys have been answered.
        await pupil.press(keys)
        await pupil.socket.close()
        await pupil.connect()

    await reload_after("zq")
    await pupil.expect("4 lives", "Missed: Z Q", "Round 1 of 2")
    await reload_after(first)
    await pupil.expect_dialog("You won", "1 won, 0 lost")
    await reload_after("y")
    await pupil.expect("6 lives", "Round 2 of 2")
    await reload_after("zqxjkv")
    await pupil.expect("1 won, 1 lost, 180 points", first, second, "It flies.")
    assert await moves(host) == {"Ana": [f"zq{first}", "zqxjkv"]}


async def test_a_second_tab_takes_the_seat_over(school):
    await school.host()
    first = await school.pupil()
    await first.press("z")
    await first.expect("5 lives")
    tabs = [await Visitor(first.link, first.http).connect() for _ in range(5)]
    assert {await tab.closed() for tab in (first, *tabs[:-1])} == {Closing.TAKEN_OVER}
    await tabs[-1].expect("5 lives")
    assert len(games()) == 1


async def test_two_pupils_of_one_name_have_a_seat_each(school):
    host = await school.host()
    first = await school.pupil("Ana")
    await first.press("z")
    second = await school.pupil("ana", "6 lives")
    await second.press("a")
    await first.press("q")
    await asyncio.gather(first.expect("4 lives"), second.expect("[A]"))
    assert await moves(host) == {"Ana": ["zq"], "ana (2)": ["a"]}


async def test_a_form_that_is_sent_again_gives_no_new_seat(school):
    host = await school.host()
    visitor = await school.visitor()
    await visitor.get()
    await asyncio.gather(visitor.join("Ana"), visitor.join("Ana"))
    await visitor.join("Someone else")
    assert [pupil.name for pupil in host.saved.pupils] == ["Ana"]


async def test_a_removed_pupil_is_forgotten(school):
    host = await school.host()
    pupil = await school.pupil("Rude")
    await host.room.remove(*host.saved.pupils)
    assert (await pupil.closed(), await pupil.refusal(), games()) == (Closing.REMOVED, 403, [])
    assert {path.name for path in host.saved.folder.iterdir()} == {"class.json", "host.lock"}
    assert "Rude" not in (host.saved.folder / "class.json").read_text("utf-8")


async def test_when_the_class_is_ended_a_pupil_gets_the_results_so_far(school):
    host = await school.host()
    pupil = await school.pupil()
    await host.room.end()
    assert await pupil.closed() == Closing.RESTART
    await pupil.connect()
    await pupil.expect("Rounds played: 0 of 1")
    assert (await (await school.visitor()).join("Late"))[0] == 403
    await host.stop()
    assert await pupil.closed() == Closing.ENDED
    await eventually(lambda: not games())


async def test_the_game_and_the_meanings_are_in_the_browsers_language(school):
    deck = support.shelf().deck("de", "pictures")
    cat = [entry for entry in deck.entries if entry.english == "cat"]
    await school.host(Plan(language="de", deck=deck._replace(piles={"pictures": cat})))
    pupil = await school.pupil(first="6 can", **{"Accept-Language": "ja,es-MX;q=0.9,tr;q=0.8"})
    await pupil.expect("gato")


@pytest.mark.parametrize(
    ("header", "text"),
    [("sr-RS", "Твоје име"), ("sr-Latn-RS", "Tvoje ime"), ("hr", "Tvoje ime"), ("*", "Your name")],
)
async def test_the_page_is_in_the_browsers_language(school, header, text):
    await school.host()
    assert text in (await (await school.visitor(**{"Accept-Language": header})).get())[1]


async def test_a_class_plays_the_words_that_its_seed_gives_alone(school):
    plan = Plan(language="en", category="any", seed="6B", rounds=3)
    flow, step = support.begin(plan)
    alone = [step.match.round.secret, *(step.series.deal().round.secret for _ in range(2))]
    flow.session.close()
    await school.host(plan)
    pupil = await school.pupil()
    for secret in alone:
        await pupil.expect("6 lives", "Give up")
        await pupil.press("\x07y")
        await pupil.expect_dialog(f"Answer: {secret}")
        await pupil.press("y")
    await pupil.expect("Rounds played: 3 of 3")


async def test_a_host_that_cannot_save_gives_no_seat_and_names_no_path(school):
    host = await school.host()
    told = []
    school.session.notices.deliver_to(told.append)
    (file := host.saved.folder / "class.json").unlink()
    file.mkdir()
    status, page = await (await school.visitor()).join("Ana")
    assert (status, "cannot save" in page, "class.json" in page) == (403, True, False)
    assert (host.saved.pupils, told[0].values["path"]) == ([], file)
