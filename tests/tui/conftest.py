import shutil
import socket
from pathlib import Path

import pytest
from textual.css.stylesheet import Stylesheet

from hangman_tui.classroom.web import limits, network

PARSED_RULES = {}


@pytest.fixture(autouse=True)
def styles_are_parsed_once(monkeypatch):
    """Textual parses them for each app, and the tests start hundreds."""
    parse = Stylesheet._parse_rules

    def parse_once(sheet, *args, **options):
        key = (frozenset(sheet._variables.items()), args, frozenset(options.items()))
        if key not in PARSED_RULES:
            PARSED_RULES[key] = parse(sheet, *args, **options)
        return PARSED_RULES[key]

    monkeypatch.setattr(Stylesheet, "_parse_rules", parse_once)


@pytest.fixture(autouse=True)
def among_sample_files(tmp_path, monkeypatch):
    """The file picker shows the working folder."""
    shutil.copytree(Path(__file__).parents[1] / "importing" / "files", tmp_path / "lists")
    monkeypatch.chdir(tmp_path / "lists")


@pytest.fixture(autouse=True)
def listened_on(monkeypatch):
    """The addresses that were chosen. Whichever it is, a class only listens on loopback."""
    chosen = []

    def listen(host, *_ports):
        chosen.append(host)
        return socket.create_server(("127.0.0.1", 0))

    monkeypatch.setattr(network, "listen", listen)
    adapters = [network.Adapter("192.168.100.100", "wlan0"), network.Adapter("10.5.0.2", "tun0")]
    monkeypatch.setattr(network, "adapters", lambda: adapters)
    monkeypatch.setattr(network, "adapters_of", lambda _listener: adapters)
    monkeypatch.setattr(network.Adapter, "url", lambda each, _port: f"http://{each.address}:8000")
    monkeypatch.setattr(limits, "SECONDS_TO_TELL_ALL", 0)
    return chosen
