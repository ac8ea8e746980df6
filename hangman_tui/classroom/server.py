"""What a browser can ask of the host, and the guards on it."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import textual_serve
from aiohttp import web

from hangman_tui.classroom import limits, pages
from hangman_tui.classroom.limits import Backlog
from hangman_tui.classroom.pupil import Visit
from hangman_tui.classroom.room import Room
from hangman_tui.classroom.seat import Closing, fits
from hangman_tui.notices import ClassError, Notice, Topic

_THEIRS = Path(textual_serve.__file__).with_name("static")
_FILES = {
    "textual.js": _THEIRS / "js" / "textual.js",
    "xterm.css": _THEIRS / "css" / "xterm.css",
    "mono.ttf": _THEIRS / "fonts" / "RobotoMono-VariableFont_wght.ttf",
    "page.css": pages.FOLDER / "page.css",
    "seat.js": pages.FOLDER / "seat.js",
    "terminal.js": pages.FOLDER / "terminal.js",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:;"
        " connect-src 'self' ws: wss:; frame-ancestors 'none'; form-action 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
    # By this the page tells the host's refusals from a proxy's.
    "X-Hangman": "1",
}
_COOKIE_SECONDS = 60 * 24 * 3600


async def _file(path: Path, _request: web.Request) -> web.FileResponse:
    return web.FileResponse(path)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _site(url: str) -> str:
    """The host and the port, as an Origin header writes them."""
    try:
        parts = urlsplit(url.lower())
    except ValueError:
        return ""
    return parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")


class Server:
    """Every address in a page is relative, so that it also works under a proxy's path."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._code = room.saved.code
        # Browsers share cookies between ports, and a pupil may be in two classes.
        self._cookie = f"seat-{room.saved.folder.name.rpartition('-')[2]}"
        self._wrong_guesses: dict[str | None, Backlog] = defaultdict(Backlog)
        self.application = web.Application(
            client_max_size=limits.MESSAGE_BYTES, middlewares=[self._guard]
        )
        self.application.add_routes(
            [
                *(web.get(f"/static/{name}", partial(_file, x)) for name, x in _FILES.items()),
                web.get("/", self._ask_code),
                web.get("/{code:[^/.]+}", self._show_class),
                web.post("/{code:[^/.]+}", self._join),
                web.get("/{code:[^/.]+}/ws", self._play),
            ]
        )
        self.application.on_response_prepare.append(_add_headers)
        self.application.on_shutdown.append(self._send_everyone_away)

    def _token(self, request: web.Request) -> str:
        return request.cookies.get(self._cookie, "")

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """A request that names a code gets no further unless it is the right one."""
        typed = request.match_info.get("code", request.query.get("code"))
        if typed is None:
            return await handler(request)
        code = "".join(filter(str.isalnum, typed))
        right = secrets.compare_digest(code.encode(), self._code.encode())
        if not (right and self._room.pupil_with(self._token(request))):
            # A right code waits its turn too. If not, a guesser could take silence for a no.
            guesses = self._guesses_of(request.remote)
            if (wait := guesses.seconds) > limits.LONGEST_WAIT_TO_GUESS:
                return pages.code_form(request, Notice(Topic.TOO_MANY_CODES), status=403)
            guesses.add(0 if right else limits.SECONDS_FOR_A_WRONG_CODE)
            await asyncio.sleep(wait)
        if not right:
            return pages.code_form(request, Notice(Topic.WRONG_CODE), status=404)
        return await handler(request)

    def _guesses_of(self, address: str | None) -> Backlog:
        for paid in [each for each, guesses in self._wrong_guesses.items() if not guesses.seconds]:
            del self._wrong_guesses[paid]
        return self._wrong_guesses[address]

    def _is_from_our_page(self, request: web.Request) -> bool:
        origin = _site(request.headers.get("Origin", ""))
        ours = request.host.lower(), _site(self._room.saved.hosting.public_url or "")
        return bool(origin) and origin in ours

    async def _ask_code(self, request: web.Request) -> web.Response:
        if "code" in request.query:
            raise web.HTTPSeeOther(self._code)
        return pages.code_form(request)

    async def _show_class(self, request: web.Request) -> web.Response:
        if pupil := self._room.pupil_with(token := self._token(request)):
            return pages.game(request, self._code, pupil.name)
        try:
            self._room.check_door()
        except ClassError as error:
            return pages.refusal(request, error.notice)
        response = pages.name_form(request)
        # The token comes with the form, so that a form that is sent twice takes one seat.
        token = token or secrets.token_urlsafe()
        response.set_cookie(
            self._cookie, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
        )
        return response

    async def _join(self, request: web.Request) -> web.Response:
        if "Origin" in request.headers and not self._is_from_our_page(request):
            raise web.HTTPForbidden(text="The form is from another site.")
        token = self._token(request)
        name = parse_qs((await request.read()).decode(errors="replace")).get("name", [""])[0]
        try:
            if not self._room.pupil_with(token):
                self._room.join(name, token)
        except ClassError as error:
            if error.notice.topic is Topic.BAD_NAME:
                return pages.name_form(request, error.notice, status=400)
            return pages.refusal(request, error.notice)
        raise web.HTTPSeeOther(self._code)

    async def _play(self, request: web.Request) -> web.WebSocketResponse:
        browser = web.WebSocketResponse(
            heartbeat=20, max_msg_size=limits.MESSAGE_BYTES, compress=False
        )
        if not (pupil := self._room.pupil_with(self._token(request))):
            raise web.HTTPForbidden(text="This browser has no seat.")
        if not browser.can_prepare(request):
            raise web.HTTPBadRequest(text="Expected a WebSocket.")
        if not self._is_from_our_page(request):
            raise web.HTTPForbidden(text="The WebSocket is from another site.")
        width, height = (request.query.get(side, "") for side in ("width", "height"))
        digits = all(side.isdecimal() and len(side) < 5 for side in (width, height))
        if not (digits and fits(int(width), int(height))):
            largest = f"{limits.WIDEST} by {limits.TALLEST}"
            raise web.HTTPBadRequest(text=f"A window may have at most {largest} cells.")
        seat = self._room.seats[pupil]
        await browser.prepare(request)
        folder = self._room.saved.folder / pupil.id
        visit = Visit(str(folder), *pages.languages(request), self._room.ended)
        await seat.play(browser, (int(width), int(height)), visit)
        return browser

    async def _send_everyone_away(self, _application: web.Application) -> None:
        await self._room.empty(Closing.ENDED if self._room.ended else Closing.RESTART)
