"""Draws the pupils' pages from the templates in page/, in the language of each browser."""

import unicodedata
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from hangman_tui import speech
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web import limits
from hangman_tui.classroom.web.seat import Seat, View
from hangman_tui.engine.alphabet import is_letter, split_cells
from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import Outcome
from hangman_tui.game.match import Match
from hangman_tui.game.replay import clue_during
from hangman_tui.notices import Notice, Topic
from hangman_tui.settings import VALUES
from hangman_tui.text import i18n, pictures, reports, sentences, spoken, study
from hangman_tui.text.i18n import sentence

_FOLDER = Path(__file__).with_name("page")

_TYPES = {"page.css": "text/css", "page.js": "text/javascript"}
_FILES = {name: (_FOLDER / name).read_bytes() for name in _TYPES}
_AFTER_A_LETTER = (Outcome.HIT, Outcome.MISS, Outcome.REPEATED)
_KEEP_FOR_A_WEEK = f"private, max-age={7 * 24 * 3600}"


def _language_tag(code: str) -> str:
    """A language's tag for a browser, to which plain sr is Cyrillic."""
    return "sr-Latn" if code == "sr" else code


_TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(
    _=i18n._,
    language_tag=_language_tag,
    limits=limits,
    pictures=pictures,
    reports=reports,
    sentences=sentences,
    speech=speech,
    study=study,
    spoken=spoken,
    # In the files' addresses, so that browsers can keep them until they change.
    version=sha256(b"".join(_FILES.values())).hexdigest()[:8],
)


class Languages(NamedTuple):
    interface: str
    meanings: str


class Word(NamedTuple):
    tiles: Markup
    length: int


@lru_cache(maxsize=4096)
def _part(name: str, _language: str, *values: object) -> Markup:
    """Draws a macro of parts.html once, because keys and tiles are most of a board.

    `_language` is only there to keep each language's drawing apart in the cache.
    """
    return Markup(getattr(_TEMPLATES.get_template("parts.html").module, name)(*values))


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
    html = _TEMPLATES.get_template(template).render(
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
        return _page(request, "entrance.html", news, status, problem=_said(problem), **values)


def game(request: web.Request, news: str, seat: Seat, saved: SavedClass) -> web.Response:
    with i18n.speaking(languages(request).interface):
        problem = None if seat.is_saving else Notice(Topic.CLASS_NOT_SAVING)
        values = {"seat": seat, "saved": saved, "problem": _said(problem)}
        if seat.view in (View.BOARD, View.SCORE):
            assert seat.game
            assert seat.game.match
            board = _board(seat, seat.game.match, scripted=is_from_script(request))
            return _page(request, "board.html", news, 200, **values, **board)
        response = _page(request, "results.html", news, 200, **values, sheet=_sheet(seat, saved))
    if saved.ended and seat.view is View.RESULTS:
        # The link then shows the results without a host. The script notices if one comes back.
        response.headers["Cache-Control"] = _KEEP_FOR_A_WEEK
    return response


def _said(remark: Notice | Refused | None) -> str:
    if isinstance(remark, Refused):
        return sentences.refusal(remark)
    return sentence(remark) if remark else ""


def _board(seat: Seat, match: Match, *, scripted: bool) -> dict[str, object]:
    """The values for board.html. Until the round is over, none holds a hidden letter."""
    state, played = match.state, match.round
    shows_picture = bool(state.clue and played.picture)
    last_key = state.guess if state.outcome in _AFTER_A_LETTER and not scripted else ""
    return {
        "state": state,
        "alphabet": match.alphabet,
        "figure": match.figure,
        "verdict": sentences.verdict(match),
        "score": sentences.score(match),
        "grammar": match.grammar,
        "round_id": played.id,
        "finished": played if state.over else None,
        "words": _words(match),
        "last_key": last_key,
        "keys": _keys(match, focused=last_key),
        "right_to_left": any(unicodedata.bidirectional(key) in ("R", "AL") for key in state.keys),
        "remark": _said(seat.remark),
        "last_move": sentences.last_move(match),
        "offers_hints": played.hints > 0,
        "offers_clue": state.has_clue and played.clue_time == "request",
        "picture": played.picture if shows_picture else "",
        "clue": (state.clue or "").removeprefix(played.picture).strip(),
        # A screen reader would read the picture's name, which may be the answer.
        "clue_in_words": state.clue and clue_during(played, match.alphabet, pictures=False),
    }


def _keys(match: Match, focused: str) -> Markup:
    state, capital, language = match.state, match.alphabet.capital, match.round.language
    looks = dict.fromkeys(state.hits + state.hinted, "hit") | dict.fromkeys(state.misses, "miss")
    return Markup("\n").join(
        _part("key", i18n.language(), key, capital(key), looks.get(key), language, key == focused)
        for key in state.keys
    )


def _words(match: Match) -> list[Word]:
    state, alphabet = match.state, match.alphabet
    answer = split_cells(state.answer) if state.answer else state.cells
    just_opened = state.guess if state.outcome in (Outcome.HIT, Outcome.HINT) else None
    words: list[list[Markup]] = [[]]
    for cell, solution in zip(state.cells, answer, strict=True):
        if cell == " ":
            words.append([])
            continue
        if cell is None:
            look = "missing" if solution else "blank"
        elif not is_letter(cell):
            look = "sign"
        else:
            look = "open new" if alphabet.key_for(cell) == just_opened else "open"
        tile = _part("tile", "", alphabet.upper(solution or ""), look, len(words[-1]))
        words[-1].append(tile)
    return [Word(Markup().join(tiles), len(tiles)) for tiles in words]


def _sheet(seat: Seat, saved: SavedClass) -> str:
    """The results as a text file. It is part of the page, so saving it needs no host."""
    standing = seat.standing
    lines = [seat.pupil.name, f"{saved.title}, {saved.last_hosted:%Y-%m-%d}"]
    lines += [sentences.tally_and_points(standing.tally), ""]
    for played in standing.finished:
        word = " — ".join(filter(None, (sentences.headword(played), sentences.meaning(played))))
        lines.append(f"{word}: {reports.result(played)}, {sentences.points(played.points)}")
    return "\n".join(lines) + "\n"
