"""A class of several lessons: who gets in, what a pupil may see, and changes to the roll."""

import asyncio

import pytest

from hangman_tui.classroom.records.classes import delete_lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.classroom.records.roll import Merge, Remove, Rename
from hangman_tui.classroom.web.door import Admit, TurnAway
from hangman_tui.game.plan import Plan
from hangman_tui.library.deck import Entry
from hangman_tui.notices import ClassError, Topic
from tests.classroom.visitors import command, lines_until, moves
from tests.support import category_id, plan_for

pytestmark = pytest.mark.usefixtures("no_wait_for_pages")
WAIT = "Wait for your teacher"


def marks(host):
    return {row.pupil.name: row.marks for row in MarkBook(host.saved).rows}


async def next_week(school, host, *words):
    await host.stop()
    return await school.host(plan_for(*words or ["otter"], name="Week 2"), name="7B")


async def let_in(host, as_pupil=None):
    await host.room.answer(Admit(*host.room.door.waiting, as_pupil))


async def as_someone_else(browser, name):
    await browser.get(f"{browser.link}?other")
    await browser.post({"name": name, "token": browser.field("token")})


async def test_next_week_the_same_link_opens_the_board(school):
    first = await school.host(name="7B")
    link, ana = school.link, await school.pupil("Ana")
    await school.pupil("Bo")
    await ana.move("answer", "badger")
    await first.room.set_door(is_open=False)
    second = await next_week(school, first)
    await ana.get()
    assert school.link == link
    assert "Ana Not you? 1/1" in ana.text
    assert "5 blanks. 6 lives." in ana.text
    assert second.saved.door_open
    assert marks(second) == {"Ana": [100, 0], "Bo": [0, None]}


async def test_each_lesson_renews_the_cookie(school):
    host = await school.host(name="7B")
    ana = await school.pupil()
    await next_week(school, host)
    async with ana.http.get(ana.link) as response:
        assert int(response.cookies["hangman-seats"]["max-age"]) > 100 * 24 * 3600


async def test_from_the_second_lesson_a_stranger_waits_whatever_name_they_type(school):
    host = await school.host(name="7B")
    await school.pupil("Ana")
    host = await next_week(school, host)
    eve = await school.pupil("Ana")
    await eve.get(f"{eve.link}?lesson=1")
    await eve.post({"pupil": host.saved.pupils[0].id})
    await eve.post({"at": "", "give_up": ""})
    assert WAIT in eve.text
    assert marks(host) == {"Ana": [0, None]}

    await let_in(host)
    await eve.get()
    assert "you are Ana (2)" in eve.text
    assert marks(host) == {"Ana": [0, None], "Ana (2)": [None, 0]}


async def test_a_pupil_with_a_new_phone_gets_her_seat_even_in_a_full_class(school):
    host = await school.host(name="7B", max_pupils=1)
    old_phone = await school.pupil("Ana")
    host = await next_week(school, host)
    new_phone = await school.pupil("anna")
    with pytest.raises(ClassError, match=Topic.CLASS_FULL.name):
        await let_in(host)
    await let_in(host, host.saved.pupils[0])
    await new_phone.get()
    await new_phone.guess("z")
    await old_phone.get()
    assert "Ana Not you?" in new_phone.text
    assert "Missed: Z" in old_phone.text


async def test_someone_who_is_turned_away_is_told(school):
    host = await next_week(school, await school.host(name="7B"))
    eve = await school.pupil("Eve")
    await host.room.answer(TurnAway(*host.room.door.waiting))
    await eve.get()
    assert "has not let you in" in eve.text
    assert host.room.door.waiting == []


async def test_only_as_many_wait_as_the_class_holds(school):
    await next_week(school, await school.host(name="7B", max_pupils=1))
    await school.pupil("Ana")
    late = await school.visitor()
    assert await late.join("Bo") == 403
    assert "Too many are waiting" in late.text


async def test_a_second_seat_waits_while_the_first_has_words_left(school):
    host = await school.host()
    browser = await school.pupil("Ana")
    await as_someone_else(browser, "Spy")
    assert WAIT in browser.text
    await browser.join("Spy again")
    assert WAIT in browser.text
    await browser.post({"pupil": host.saved.pupils[0].id})
    assert host.room.door.waiting == []

    await browser.give_up()
    await as_someone_else(browser, "Bo")
    assert "Bo Not you?" in browser.text


async def test_a_seat_from_last_week_is_a_second_seat_too(school):
    host = await school.host(name="7B")
    browser = await school.pupil("Ana")
    await browser.give_up()
    await as_someone_else(browser, "Bo")
    host = await next_week(school, host)
    await browser.get()
    ana, _bo = host.saved.pupils

    await browser.post({"pupil": ana.id})
    assert WAIT in browser.text
    await as_someone_else(browser, "Spy")
    await browser.post({"pupil": ana.id})
    assert WAIT in browser.text
    await host.room.answer(TurnAway(*host.room.door.waiting))
    await browser.get()
    assert "6 lives" not in browser.text


async def test_last_weeks_pupil_of_a_shared_computer_gets_no_mark_by_it(school):
    host = await school.host(name="7B")
    browser = await school.pupil("Ana")
    host = await next_week(school, host)
    await browser.get()
    await as_someone_else(browser, "Bo")
    await let_in(host)
    await browser.get()
    await browser.post({"pupil": host.saved.pupils[0].id})
    assert WAIT in browser.text
    await host.stop()
    assert marks(host) == {"Ana": [0, None], "Bo": [None, 0]}


async def test_a_stray_not_you_offers_the_way_back_first(school):
    await school.host()
    tom = await school.pupil("Tom")
    await tom.get(f"{tom.link}?other")
    assert tom.text.index("Go on as Tom") < tom.text.index("Your name")


async def test_the_words_show_only_when_the_lesson_has_ended(school):
    host = await school.host()
    pupil = await school.pupil()
    await pupil.give_up()
    assert "0 won, 1 lost" in pupil.text
    assert "badger" not in pupil.page
    await host.room.end()
    await pupil.get()
    assert "badger It digs." in pupil.text


async def test_a_pupil_sees_her_own_earlier_lessons_but_no_words_that_are_in_play(school):
    host = await school.host(plan_for("bat", "owl", name="Week 1"), name="7B")
    ana, bo = await school.pupil("Ana"), await school.pupil("Bo")
    await ana.give_up()
    await ana.give_up()
    host = await next_week(school, host, "owl")
    await ana.get()
    await ana.give_up()
    assert "My earlier lessons Week 1 Lesson 1 · 2026-03-01 0%" in ana.text

    await ana.get(f"{ana.link}?lesson=1")
    assert "0 won, 2 lost" in ana.text
    assert "owl" not in ana.page
    assert "bat" not in ana.page
    await host.room.end()
    await ana.get(f"{ana.link}?lesson=1")
    await bo.get(f"{bo.link}?lesson=1")
    assert "owl" in ana.text
    assert "owl" not in bo.text


async def test_a_shared_browser_shows_nobodys_earlier_lessons(school):
    host = await school.host(name="7B")
    browser = await school.pupil("Ana")
    await browser.give_up()
    host = await next_week(school, host)
    await browser.get()
    await browser.give_up()
    assert "My earlier lessons" in browser.text

    await as_someone_else(browser, "Bo")
    await let_in(host)
    await host.room.end()
    await browser.post({"pupil": host.saved.pupils[0].id})
    assert "Ana Not you?" in browser.text
    assert "My earlier lessons" not in browser.text
    await browser.get(f"{browser.link}?lesson=1")
    assert "badger" not in browser.page


async def test_an_example_shows_no_word_that_is_still_to_come(school):
    plan = plan_for("fox", "hen", name="Farm")
    entries = [Entry(word, example="The Fox eats hens.") for word in ("fox", "hen")]
    piles = dict.fromkeys(plan.deck.piles, entries)
    await school.host(plan._replace(deck=plan.deck._replace(piles=piles)))
    pupil = await school.pupil()
    assert "The ___ eats …." in pupil.text or "The … eats ___." in pupil.text
    await pupil.move("give_up")
    assert "The Fox eats hens." not in pupil.text
    await pupil.move("next")
    await pupil.move("give_up")
    assert "The Fox eats hens." in pupil.text


async def test_the_board_names_the_topic_in_the_pupils_language(school):
    await school.host(Plan(language="en", category=category_id("animals")))
    assert "Hayvanlar" in (await school.pupil(**{"Accept-Language": "tr"})).text


@pytest.mark.parametrize(("picture", "drawn"), [("gallows", "gallows"), ("gentle", "snowman")])
async def test_the_join_page_has_the_lessons_picture(school, picture, drawn):
    await school.host(picture=picture)
    visitor = await school.visitor()
    await visitor.get()
    assert f'<svg class="{drawn}"' in visitor.page


async def test_a_renamed_pupil_keeps_her_seat_and_no_name_is_given_twice(school):
    host = await school.host()
    pupil = await school.pupil("xX_ana_Xx")
    await school.pupil("İpek")
    await pupil.guess("z")
    with pytest.raises(ClassError, match=Topic.PUPIL_EXISTS.name):
        await host.room.change_roll(Rename(host.saved.pupils[0], "ipek"))
    await asyncio.gather(
        host.room.change_roll(Rename(host.saved.pupils[0], "Ana")), pupil.guess("q")
    )
    await pupil.get()
    assert "Ana Not you?" in pupil.text
    assert moves(host.room.standings())["Ana"] == ["zq"]


async def test_merged_rows_keep_every_lesson_and_both_browsers_and_the_first_try_counts(school):
    host = await school.host(name="7B")
    phone = await school.pupil("Ana")
    await phone.move("answer", "badger")
    host = await next_week(school, host)
    laptop = await school.pupil("Ana B")
    await let_in(host)
    await laptop.get()
    await laptop.give_up()
    await phone.get()
    await phone.move("answer", "otter")

    ana, double = host.saved.pupils
    await host.room.change_roll(Merge(double, into=ana))
    assert marks(host) == {"Ana": [100, 0]}
    assert not host.saved.folder_of(double).exists()
    for browser in (phone, laptop):
        await browser.get()
        assert "Ana Not you?" in browser.text
        assert "0 won, 1 lost" in browser.text


async def test_a_removed_pupil_is_gone_from_every_lesson(school):
    host = await school.host(name="7B")
    await (await school.pupil("Rude")).give_up()
    host = await next_week(school, host)
    await host.room.change_roll(Remove(*host.saved.pupils))
    await host.stop()
    assert marks(host) == {}
    assert {path.name for path in host.saved.folder.iterdir()} == {"class.json", "host.lock"}


async def test_a_deleted_lesson_takes_its_rounds_along(school):
    host = await school.host(name="7B")
    ana = await school.pupil("Ana")
    await ana.move("answer", "badger")
    host = await next_week(school, host)
    await ana.get()
    await host.stop()
    delete_lesson(host.saved, host.saved.lesson)
    assert marks(host) == {"Ana": [100, None]}
    host = await school.host_again(host.saved)
    assert marks(host) == {"Ana": [100]}
    assert host.saved.ended


async def test_the_teacher_lets_pupils_in_and_changes_the_roll_by_typing(school, words, run):
    flags = "--class", "7B", "--words", words("badger"), "--port", 0
    process = await school.serve(*flags, stdin=asyncio.subprocess.PIPE)
    link, ana = school.link, await school.pupil("Ana")
    await school.pupil("İpek")
    await ana.move("answer", "badger")
    await command(process, "/quit", "Name")
    await process.wait()

    process = await school.serve(*flags, stdin=asyncio.subprocess.PIPE)
    assert school.link == link
    new_phone, _cy = await school.pupil("ipek"), await school.pupil("Cy")
    said = "\n".join(await lines_until(process, "Waiting: Cy (not on the roll)"))
    assert "Waiting: ipek (on the roll, in another browser)" in said
    assert "Joined" not in said
    await command(process, "/admit", "in another browser: İpek. Is that who they are?")
    await new_phone.get()
    assert WAIT in new_phone.text
    await command(process, "2\n/admit", "Nobody is waiting.")
    await new_phone.get()
    assert "İpek Not you?" in new_phone.text

    await school.pupil("Anna")
    await command(process, "/admit anna\n1\n/merge anna\n1\ny", "“Anna” is now “Ana”.")
    await command(process, "/rename cy\nCyril", "“Cy” is now “Cyril”.")
    assert run("classes", "marks", "7b", "--json").json["pupils"] == [
        {"name": "Ana", "marks": [100, None]},
        {"name": "Cyril", "marks": [None, None]},
        {"name": "İpek", "marks": [0, 0]},
    ]


async def test_a_lesson_that_is_longer_than_its_list_says_so(school, words):
    process = await school.serve("--words", words("bat\nowl\ncat"), "--rounds", 5, "--port", 0)
    said = await lines_until(process, "Ctrl+C")
    assert "The list has only 3 words, so pupils get a word more than once." in said


async def test_a_public_url_stays_until_it_is_cleared(school, words):
    url = "https://school.test/7b/"
    flags = "--class", "7B", "--words", words("bat"), "--port", 0
    for more, start in (
        (["--public-url", url], url),
        ([], url),
        (["--public-url", ""], "http://127"),
    ):
        process = await school.serve(*flags, *more)
        assert school.link.startswith(start)
        process.kill()
        await process.wait()
