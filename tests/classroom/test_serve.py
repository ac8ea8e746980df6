"""`hangman-tui serve` without a terminal."""

import asyncio
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from hangman_tui.classroom.records.classes import all_classes
from hangman_tui.classroom.web import network
from tests.classroom.visitors import command, lines_until
from tests.support import MY_CLASSES, keep_sample_class, unix_only


@unix_only
async def test_the_link_comes_first_and_no_word_before_the_end(school, words, run):
    process = await school.serve("--words", words("badger\nBadger\n"), "--port", 0)
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\d{8}", school.link)
    assert [each.laddr.ip for each in psutil.Process(process.pid).net_connections()] == [
        "127.0.0.1"
    ]
    pupil = await school.pupil()
    await pupil.guess("zbadger")
    lines = await lines_until(process, "Finished")
    assert lines[-3:] == [
        "Joined: Ana",
        "Round 1 of 1 · Ana: won, 200 points",
        "Finished: Ana: 1 won, 0 lost, 200 points",
    ]
    assert "Entries skipped: 1" in lines[1]
    assert "badger" not in "".join(lines).lower()
    process.send_signal(signal.SIGINT)
    results = (await process.communicate())[0].decode()
    assert process.returncode == 0
    assert re.search(r"Ana +1 +1 +200\n$", results)
    assert '"played": 0' in run("stats", "--json").out


@unix_only
@pytest.mark.parametrize("stop", ["/quit", "/menu", signal.SIGINT, signal.SIGTERM])
async def test_a_stop_prints_the_figures_and_no_word(school, words, stop):
    flags = "--words", words("badger\notter"), "--port", 0
    process = await school.serve(*flags, stdin=asyncio.subprocess.PIPE)
    await (await school.pupil()).give_up()
    await lines_until(process, "Ana: lost")
    if isinstance(stop, str):
        process.stdin.write(f"{stop}\n".encode())
    else:
        process.send_signal(stop)
    printed = (await process.communicate())[0].decode()
    assert printed.split() == ["Pupils", "Name", "Played", "Won", "Points", "Ana", "1", "0", "0"]


@pytest.mark.parametrize(("answer", "is_shown"), [("n", False), ("y", True)])
def test_the_menu_asks_before_it_shows_the_words_of_a_stopped_class(run, answer, is_shown):
    keep_sample_class()
    out = run(lines=[*MY_CLASSES, "1", "1", answer]).out
    assert ("Words, the hardest first" in out) == is_shown


def test_in_the_menu_enter_hosts_a_stopped_class_again(run):
    keep_sample_class()
    assert "Only this computer, to try it out" in run(lines=[*MY_CLASSES, "1", ""]).out


@pytest.mark.parametrize(("end", "status"), [("kill", -9), ("terminate", 143)])
async def test_a_killed_host_goes_on_under_the_same_link(school, words, end, status):
    path = words("badger")
    process = await school.serve("--words", path, "--port", 0, "--lives", 9)
    link, pupil = school.link, await school.pupil()
    await pupil.guess("az")
    getattr(process, end)()
    await process.communicate()
    assert process.returncode == (1 if sys.platform == "win32" else status)
    Path(path).unlink()
    await school.serve("--resume")
    assert school.link == link
    await pupil.get()
    assert "blank, A, 4 blanks. 8 lives. Missed: Z." in pupil.text


async def test_the_teacher_closes_the_door_and_removes_a_pupil_by_typing(school, words):
    flags = "--words", words("badger"), "--port", 0
    process = await school.serve(*flags, stdin=asyncio.subprocess.PIPE)
    ana, rude = await school.pupil("Ana"), await school.pupil("Rude Boy")
    await command(process, "/door", "The door is closed")
    assert await (await school.visitor()).join("Late") == 403
    await command(process, "/remove Bo", "There is no pupil “Bo”.")
    await command(process, "/remove ana\nn\n/remove rude boy\ny", "Removed “Rude Boy”.")
    await rude.get()
    assert "removed you" in rude.text
    await ana.guess("z")
    assert "5 lives" in ana.text
    await command(process, "what?", "/end ends the lesson")
    await command(process, "/door", "The door is open")
    await command(process, "/quit", "Ana  ")
    assert await process.wait() == 0


async def test_a_typed_end_outlasts_a_restart_and_the_hardest_can_follow(school, words):
    flags = "--words", words("badger"), "--port", 0, "--rounds", 2
    process = await school.serve(*flags, stdin=asyncio.subprocess.PIPE)
    pupil = await school.pupil()
    await pupil.give_up()
    assert "badger" in await command(process, "/end\ny", "The lesson has ended.")
    process.kill()
    await process.wait()

    process = await school.serve("--resume", stdin=asyncio.subprocess.PIPE)
    await lines_until(process, "The lesson has ended.")
    await pupil.guess("b")
    assert "The lesson has ended." in pupil.text
    assert "may have been seen" in await command(process, "/reopen\ny", "Join at")
    await pupil.get()
    assert "Round 2 of 2" in pupil.text
    await command(process, "/end\ny\n/again", "list › Hardest words: 1 word")
    await pupil.get()
    assert "Round 1 of 1" in pupil.text
    (saved,) = all_classes(school.session)
    assert [saved.has_ended(lesson) for lesson in saved.lessons] == [True, False]


def file_limit(soft, hard):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@unix_only
@pytest.mark.parametrize(("hard", "room_for_all"), [(1024, True), (160, False)])
async def test_a_crowd_of_connections_prints_nothing_and_costs_no_move(
    school, words, hard, room_for_all
):
    flags = "--words", words("badger"), "--port", 0
    process = await school.serve(*flags, preexec_fn=file_limit(160, hard))
    pupil = await school.pupil()
    port = int(school.link.split(":")[2].split("/")[0])
    crowd = [await asyncio.open_connection("127.0.0.1", port) for _ in range(200)]
    reader, writer = crowd[-1]
    writer.write(b"GET / HTTP/1.0\r\n\r\n")
    answer = b""
    with suppress(ConnectionError):
        answer = await reader.read()
    assert (b"200 OK" in answer) == room_for_all
    # On the connection that the pupil has, while the crowd is there.
    await pupil.guess("badger")
    assert "cannot save" not in pupil.text
    for _reader, writer in crowd:
        writer.close()
    assert "Traceback" not in "".join(await lines_until(process, "Finished"))


async def test_a_malformed_request_prints_nothing(school, words):
    process = await school.serve("--words", words("badger"), "--port", 0)
    await lines_until(process, "Ctrl+C")
    port = int(school.link.split(":")[2].split("/")[0])
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET / HTTP/1.1\r\nContent-Length: x\r\n\r\n")
    assert b"400" in await reader.read()
    writer.close()
    await school.pupil()
    assert await lines_until(process, "Joined") == ["Joined: Ana"]


async def test_a_class_has_one_host_at_a_time(school, run):
    await school.host()
    result = run("serve", "--resume", "--port", 0)
    assert result.status == 1
    assert result.out == ""
    assert result.err == "hangman-tui: This class is being hosted in another window.\n"


def test_a_busy_port_gets_one_line_and_leaves_no_class(run, words, home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("serve", "--words", words("cat"), "--port", port)
    assert result.status == 1
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert f"Port {port} is in use" in result.err
    assert not home.exists()


def test_the_usual_port_gives_way_if_it_is_busy(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(network, "USUAL_PORT", busy.getsockname()[1])
        with network.listen("127.0.0.1", None) as listener:
            assert listener.getsockname() != busy.getsockname()


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--words", "missing.xlsx"], 1, "No such file"),
        (["--resume"], 1, "no class to resume"),
        (["--resume", "--rounds", "3"], 2, "keeps its words"),
        (["--category", "poems"], 2, "animals"),
        (["--port", "70000"], 2, "0 to 65535"),
        (["--host", "http://x"], 2, "0.0.0.0"),
        (["--public-url", "school.test"], 2, "https://"),
    ],
)
def test_what_cannot_be_served_gets_one_line(run, flags, status, cause):
    result = run("serve", *flags)
    assert result.status == status
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert cause in result.err


@pytest.mark.parametrize(
    "other", ["docker0", "nordlynx", "proton0", "ppp0", "podman0", "lo", "vEthernet (WSL)", "odd0"]
)
@pytest.mark.parametrize("real", ["wlan0", "enp3s0", "Intel(R) Wi-Fi 6 AX201"])
def test_the_address_of_the_real_network_comes_first(monkeypatch, other, real):
    interfaces = {
        other: ["127.0.0.1", ("::1", 0, 0), "10.5.0.2"],
        "eth0": ["169.254.3.4"],
        real: [("fe80::1", 0, 0), "192.168.1.23"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    found = network.adapters_of(everywhere)
    assert list(map(str, found)) == [f"192.168.1.23 ({real})", f"10.5.0.2 ({other})"]
    assert found[0].url(8000) == "http://192.168.1.23:8000"


def test_a_game_does_not_import_the_servers_libraries():
    code = "import sys, hangman_tui.cli, hangman_tui.tui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "textual" in loaded
    assert {"aiohttp", "jinja2", "segno", "ifaddr"}.isdisjoint(loaded)
