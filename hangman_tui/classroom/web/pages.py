"""Draws the pupils' pages from the templates in page/, in the language of each browser."""

from hashlib import sha256
from itertools import count
from typing import NamedTuple

from aiohttp import web

from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import mark
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web.board import board_values
from hangman_tui.classroom.web.seat import Seat, View
from hangman_tui.classroom.web.templates import FOLDER, TEMPLATES, said
from hangman_tui.game.players import tally_of
from hangman_tui.notices import Notice, Topic
from hangman_tui.settings import VALUES
from hangman_tui.storage.round import Round
from hangman_tui.text import i18n, reports, sentences

_TYPES = {"page.css": "text/css", "page.js": "text/javascript"}
_FILES = {name: (FOLDER / name).read_bytes() for name in _TYPES}
# It is in the files' addresses, so that browsers can keep them until they change.
_VERSION = sha256(b"".join(_FILES.values())).hexdigest()[:8]
_KEEP_FOR_A_WEEK = f"private, max-age={7 * 24 * 3600}"


class Languages(NamedTuple):
    interface: str
    meanings: str


def languages(request: web.Request) -> Languages:
    """The browser's languages, or the teacher's if we have none of those."""
    # Browsers list their languages with the favourite first.
    tags = [
        tag.partition(";")[0].strip()
        for tag in request.headers.get("Accept-Language", "").split(",")
    ]
    interface = i18n.first_known(tags, i18n.INTERFACE_LANGUAGES) or i18n.language()
    return Languages(interface, i18n.first_known(tags, VALUES["meanings"][1:]) or interface)


def is_from_script(request: web.Request) -> bool:
    return "X-Hangman" in request.headers


async def static_file(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in _FILES:
        raise web.HTTPNotFound
    headers = {"Cache-Control": _KEEP_FOR_A_WEEK}
    return web.Response(body=_FILES[name], content_type=_TYPES[name], headers=headers)


def _page(
    request: web.Request, template: str, news: str, status: int = 200, **values: object
) -> web.Response:
    html = TEMPLATES.get_template(template).render(
        version=_VERSION,
        language=i18n.language(),
        news=news,
        scripted=is_from_script(request),
        after_a_tap="Referer" in request.headers,
        **values,
    )
    headers = {"Vary": "Cookie, Accept-Language"}
    return web.Response(text=html, content_type="text/html", status=status, headers=headers)


def entrance(
    request: web.Request, news: str, status: int, problem: Notice | None, **values: object
) -> web.Response:
    with i18n.speaking(languages(request).interface):
        return _page(request, "entrance.html", news, status, problem=said(problem), **values)


async def game(
    request: web.Request, news: str, seat: Seat, saved: SavedClass, earlier_lessons: list[Lesson]
) -> web.Response:
    """The board, a round's score or the results, whichever the seat is at."""
    outcomes = []
    if earlier_lessons and seat.view is View.RESULTS:
        outcomes = await seat.read(lambda store: store.outcomes_in(earlier_lessons)) or []
    with i18n.speaking(languages(request).interface):
        problem = None if seat.is_saving else Notice(Topic.CLASS_NOT_SAVING)
        values = {"seat": seat, "saved": saved, "problem": said(problem)}
        if seat.view in (View.BOARD, View.SCORE):
            board = board_values(seat, saved.lesson, scripted=is_from_script(request))
            return _page(request, "board.html", news, 200, **values, **board)
        marks = zip(count(1), earlier_lessons, map(mark, earlier_lessons, outcomes))
        values["earlier"] = [row for row in marks if row[-1] is not None][::-1]
        values |= _results(seat, saved, saved.lesson, seat.rounds)
        response = _page(request, "results.html", news, 200, **values)
    if saved.ended and seat.view is View.RESULTS:
        # The link then shows the results without a host. The script notices if one comes back.
        response.headers["Cache-Control"] = _KEEP_FOR_A_WEEK
    return response


async def earlier(
    request: web.Request, news: str, seat: Seat, saved: SavedClass, lesson: Lesson
) -> web.Response:
    """The pupil's own results of an earlier lesson."""
    rounds = await seat.read(lambda store: store.rounds_in(lesson)) or []
    with i18n.speaking(languages(request).interface):
        values = _results(seat, saved, lesson, rounds)
        return _page(request, "earlier.html", news, 200, seat=seat, saved=saved, **values)


def _results(
    seat: Seat, saved: SavedClass, lesson: Lesson, rounds: list[Round]
) -> dict[str, object]:
    """The tally, and the words unless any is a secret from those who still play."""
    finished, tally = [played for played in rounds if played.over], tally_of(rounds)
    # Leaving out only the words in play would show, by the gaps, which they are.
    shown = [] if saved.shares_a_secret(lesson) else finished
    # The text file is part of the page, so saving it needs no host.
    lines = [seat.pupil.name, f"{lesson.title}, {lesson.date}"]
    lines += [sentences.tally_and_points(tally), ""]
    for played in shown:
        word = " — ".join(filter(None, (sentences.headword(played), sentences.meaning(played))))
        lines.append(f"{word}: {reports.result(played)}, {sentences.points(played.points)}")
    return {
        "lesson": lesson,
        "tally": tally,
        "shown": shown,
        "withholds_words": len(shown) < len(finished),
        "sheet": "\n".join(lines) + "\n",
    }
