"""Random keys, clicks and resizes. `pytest tests/tui/test_monkey.py --monkey 100000` for more."""

import os
from itertools import cycle
from pathlib import Path
from random import Random

from textual import events
from textual.geometry import Size

from hangman_tui.library.readers import read_list
from hangman_tui.tui.screens import picker, preview
from hangman_tui.tui.view import View
from tests.tui.player import go, playing
from tests.tui.screens import SCREENS

NAMED = "enter escape tab backspace up down left right f1 ctrl+g pagedown pageup delete"
CHARACTERS = "abcdefghijklmnopqrstuvwxyzİıŞşğčљЖß0123456789?! [/\\'-\u0301"
PASTES = ["badger", "[/]\x1b[2J\n\u202e", "", "x" * 500]


def random_event(random, app):
    frame, chance = app.view.frame, random.random()
    if chance < 0.02:
        size = Size(random.randint(20, 180), random.randint(5, 55))
        size = size if random.random() < 0.6 else Size(80, 24)
        return events.Resize(size, size)
    if chance < 0.03:
        return events.Paste(random.choice(PASTES))
    if chance < 0.3:
        # Each thing that can be clicked is as likely as any other, and as empty space.
        places = {span.key: (x, y) for x, y, width, span in frame.spans() if width}
        x, y = random.choice(list(places.values()))
        kind = random.choice([events.MouseDown] * 9 + [events.MouseScrollDown])
        return kind(None, x, y, 0, 0, 1, False, False, False)
    if chance < 0.5:
        return events.Key(random.choice(NAMED.split()), None)
    character = random.choice(CHARACTERS)
    return events.Key(character, character)


def all_screens(kind=View):
    for each in kind.__subclasses__():
        if each.__name__ not in ("Page", "TextEntry"):
            yield each
        yield from all_screens(each)


async def test_no_exception(request, monkeypatch):
    random, visited, starts = Random(7), set(), cycle(SCREENS.values())
    async with playing() as player:
        app = player.app
        with monkeypatch.context() as patch:
            patch.setattr(app, "exit", lambda: None)
            # The monkey stays among the test's own files, wherever its keys would lead it.
            patch.setattr(picker, "_listing", lambda _folder: sorted(os.listdir()))  # noqa: PTH208
            patch.setattr(preview, "read_list", lambda p, c: read_list(Path(p.name), c))
            patch.setattr(app, "in_background", lambda work, then: then(work()))
            for number in range(request.config.getoption("--monkey")):
                if number % 60 == 0:
                    go(app, *next(starts))
                    app.redraw()
                visited.add(type(app.view))
                event = random_event(random, app)
                # A second apart, so that no screen takes them for a bounce.
                event.time += number
                await app.on_event(event)
                if isinstance(event, events.Resize) or number % 20 == 0:
                    await player.pilot.pause(0)
                    app.redraw()
    assert visited == set(all_screens())
