"""A pupil's store that is locked, damaged or on a full disk."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.storage import database, store_file
from tests.classroom.visitors import eventually, moves, stored_standings
from tests.support import MY_CLASSES, keep_sample_class, plan_for, unix_only

pytestmark = pytest.mark.usefixtures("no_wait_for_pages")
THREE_WORDS = plan_for("bat", "owl", "cat")


def store_of(saved, number=0):
    return saved.folder / saved.pupils[number].id / "rounds.sqlite"


def locked(path):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("BEGIN EXCLUSIVE")
    return closing(connection)


def troubles(host):
    return " ".join(wording.troubles(host.room.standings()))


async def test_a_locked_store_holds_up_nobody_else(school, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 60)
    host = await school.host()
    ana, bo = await school.pupil("Ana"), await school.pupil("Bo")
    with locked(store_of(host.saved)):
        waiting = asyncio.create_task(ana.guess("z"))
        await bo.guess("abd")
        assert not waiting.done()
    await waiting
    assert moves(stored_standings(host.saved)) == {"Ana": ["z"], "Bo": ["abd"]}


async def test_moves_under_a_long_lock_are_reported_and_saved_when_it_ends(school, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()
    await pupil.guess("z")
    with locked(store_of(host.saved)):
        await pupil.guess("q")
        await pupil.give_up()
        await pupil.guess("x")
        assert "Ana: Moves are not being saved (database is locked)" in troubles(host)
        assert "cannot save" in pupil.text
    await eventually(lambda: not troubles(host))
    assert moves(stored_standings(host.saved)) == {"Ana": ["zq", "x"]}


async def test_a_store_that_cannot_be_read_deals_no_word_again(school, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()
    await pupil.give_up()
    await host.stop()
    with locked(store_of(host.saved)):
        host = await school.host_again(host.saved)
        await pupil.get()
        assert "cannot save" in pupil.text
        assert 'name="letter"' not in pupil.page
    await eventually(lambda: not troubles(host))
    await pupil.get()
    assert "Round 2 of 3" in pupil.text


async def test_a_full_disk_is_reported_and_play_goes_on(school, monkeypatch):
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()

    await host.stop()
    host = await school.host_again(host.saved)

    def full(_file, _wait):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as for_a_while:
        for_a_while.setattr(store_file.StoreFile, "open", full)
        words = {await pupil.give_up(), await pupil.give_up()}
        assert "Ana: Moves are not being saved (No space left on device)" in troubles(host)
        assert str(host.saved.folder) not in pupil.page
    assert {*words, await pupil.give_up()} == {"bat", "owl", "cat"}
    assert stored_standings(host.saved)[0].tally.lost == 3


async def test_a_store_that_is_damaged_in_the_lesson_is_written_anew(school):
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()
    await pupil.guess("z")
    await pupil.give_up()
    store_of(host.saved).write_bytes(b"rubbish" * 999)
    await pupil.guess("q")
    assert "Ana: The stored moves were damaged" in troubles(host)
    assert moves(stored_standings(host.saved)) == {"Ana": ["z", "q"]}


@unix_only
async def test_a_store_that_is_deleted_in_the_lesson_is_written_anew(school):
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()
    await pupil.guess("z")
    await pupil.give_up()
    store_of(host.saved).unlink()
    await pupil.guess("q")
    assert moves(stored_standings(host.saved)) == {"Ana": ["z", "q"]}


async def test_a_damaged_round_makes_no_other_word_count_twice(school):
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()
    first, second = await pupil.give_up(), await pupil.give_up()
    await host.stop()
    with closing(sqlite3.connect(store_of(host.saved))) as connection, connection:
        connection.execute("UPDATE rounds SET moves = 'rubbish' WHERE secret = ?", [first])
    host = await school.host_again(host.saved)
    await pupil.get()
    assert second not in {await pupil.give_up(), await pupil.give_up()}
    assert "0 won, 3 lost" in pupil.text
    assert "Ana: The stored moves were damaged" in troubles(host)


@pytest.mark.parametrize("damage", ["[]", '[["give_up", ""], ["give_up", ""]]'])
async def test_a_finished_round_that_does_not_replay_counts_and_the_next_is_dealt(school, damage):
    host = await school.host(THREE_WORDS)
    pupil = await school.pupil()
    await pupil.move("give_up")
    await host.stop()
    with closing(sqlite3.connect(store_of(host.saved))) as connection, connection:
        connection.execute("UPDATE rounds SET moves = ?", [damage])
    await school.host_again(host.saved)
    await pupil.get()
    assert "Round 2 of 3" in pupil.text


def test_a_word_that_is_stored_twice_counts_once():
    saved = SavedClass.load(keep_sample_class())
    with closing(sqlite3.connect(store_of(saved))) as connection, connection:
        connection.execute("UPDATE rounds SET secret = 'badger', won = 1, points = 100")
    assert stored_standings(saved)[0].tally == (1, 0, 100)


def test_the_results_name_a_damaged_store_every_time(run):
    store_of(SavedClass.load(keep_sample_class())).write_bytes(b"rubbish" * 999)
    for _time in range(2):
        assert "Ana: The stored moves were damaged" in run(lines=[*MY_CLASSES, "1", "1", "y"]).out


async def test_a_host_that_cannot_save_gives_no_seat_and_still_ends_the_class(school):
    host = await school.host()
    pupil, late, told = await school.pupil(), await school.visitor(), []
    school.session.notices.deliver_to(told.append)
    (file := host.saved.folder / "class.json").unlink()
    file.mkdir()
    assert await late.join("Bo") == 403
    assert "cannot save" in late.text
    assert "class.json" not in late.page
    await host.room.end()
    await pupil.get()
    assert "The lesson has ended." in pupil.text
    assert [notice.values["path"] for notice in told] == [file, file]
    file.rmdir()
    await eventually(file.exists)
    assert SavedClass.load(file.parent).ended
