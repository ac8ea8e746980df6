"""`hangman-tui serve` without a terminal."""

import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from hangman_tui.classroom import network
from tests.classroom.visitors import eventually, games, is_running, line_of

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@unix_only
async def test_the_link_comes_first_and_no_word_before_the_end(school, words, run):
    process = await school.serve("--words", words("badger\nBadger\n"), "--port", 0)
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\d{8}", school.link)
    assert [each.laddr.ip for each in psutil.Process(process.pid).net_connections()] == [
        "127.0.0.1"
    ]
    pupil = await school.pupil()
    await pupil.press("zbadger")
    lines = []
    while not lines or not lines[-1].startswith("Finished"):
        lines.append(await line_of(process))
        assert lines[-1]
    assert lines[-3:] == [
        "Joined: Ana",
        "Round 1 of 1 · Ana: won, 200 points",
        "Finished: Ana: 1 won, 0 lost, 200 points",
    ]
    assert "Entries skipped: 1" in lines[1]
    assert "badger" not in "".join(lines).lower()
    (game,) = games(process.pid)
    process.send_signal(signal.SIGINT)
    results = (await process.communicate())[0].decode()
    assert (process.returncode, is_running(game)) == (0, False)
    assert re.search(r"badger +1 +1 +1\.0 +0\n.*Ana +1 +1 +200\n$", results, re.DOTALL)
    assert '"played": 0' in run("stats", "--json")[1]


@pytest.mark.parametrize("end", ["kill", "terminate"])
async def test_a_killed_host_leaves_no_process_and_goes_on_under_the_same_link(school, words, end):
    path = words("badger")
    process = await school.serve("--words", path, "--port", 0, "--lives", 9)
    link, pupil = school.link, await school.pupil()
    await pupil.press("az")
    await pupil.expect("8 lives")
    (game,) = games(process.pid)
    getattr(process, end)()
    await process.communicate()
    await eventually(lambda: not is_running(game))
    Path(path).unlink()
    await school.serve("--resume")
    assert school.link == link
    await pupil.connect()
    await pupil.expect("8 lives", "[A]", "·Z·")


async def test_a_class_has_one_host_at_a_time(school, run):
    await school.host()
    assert run("serve", "--resume", "--port", 0) == (
        1,
        "",
        "hangman-tui: This class is being hosted in another window.\n",
    )


def test_a_busy_port_gets_one_line_and_leaves_no_class(run, words, home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        status, out, err = run("serve", "--words", words("cat"), "--port", port)
    assert (status, out, err.count("\n"), f"Port {port} is in use" in err) == (1, "", 1, True)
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
    found, out, err = run("serve", *flags)
    assert (found, out, err.count("\n"), cause in err) == (status, "", 1, True)


def test_the_address_of_the_real_network_comes_first(monkeypatch):
    interfaces = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "eth0": ["169.254.3.4"],
        "wlan0": [("fe80::1", 0, 0), "192.168.1.23"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.network_addresses() == ["192.168.1.23", "172.17.0.1"]
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    assert network.address_of(everywhere) == "http://192.168.1.23:8000"


def test_neither_a_game_nor_a_pupils_process_imports_the_servers_libraries():
    modules = "hangman_tui.cli.pupil, hangman_tui.tui.pupil_app, hangman_tui.tui.app"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "textual" in loaded
    assert {"aiohttp", "textual_serve", "jinja2", "segno", "ifaddr"}.isdisjoint(loaded)
