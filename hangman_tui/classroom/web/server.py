"""What a browser can ask of the host."""

from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.web import limits, pages
from hangman_tui.classroom.web.cookie import hashed, is_token, new_token, tokens_of, use_token
from hangman_tui.classroom.web.door import Newcomer
from hangman_tui.classroom.web.guards import CodeGuard, check_rate, read_form
from hangman_tui.classroom.web.room import Room
from hangman_tui.classroom.web.seat import Action, Seat
from hangman_tui.engine.state import Kind, Move
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import ClassError, Notice, Topic

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:;"
        " frame-ancestors 'none'; form-action 'self'"
    ),
    "Referrer-Policy": "same-origin",
    # WebKit would store a board under "no-cache", and later delete the results along with it.
    "Cache-Control": "no-store",
    # By this the page tells the host's answers from a proxy's.
    "X-Hangman": "1",
}


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def _action(form: dict[str, str]) -> Action:
    """Read a move from a form, whose button or field is named after the move's kind."""
    move = None
    if kind := next((kind for kind in Kind if kind in form), None):
        # A hint with a text would let the pupil choose its letter.
        move = Move(kind, printable(form[kind]) if kind in (Kind.LETTER, Kind.ANSWER) else "")
    return Action(form["at"], move)


def _see_other(location: str) -> web.Response:
    return web.Response(status=303, headers={"Location": location})


async def _tidy_link(request: web.Request) -> web.Response:
    """Send on a link that has picked up a slash, or a sentence's full stop."""
    up = "../" * request.match_info["ending"].count("/")
    return _see_other(f"./{up}{quote(request.match_info['start'], safe='')}")


class Server:
    """The routes. Every address in a page is relative, so that a proxy may add a path."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._saved = room.saved
        self._codes = CodeGuard(room.saved.code)
        self.application = web.Application(
            client_max_size=limits.FORM_BYTES, middlewares=[self._guard]
        )
        self.application.add_routes(
            [
                web.get("/static/{name}", pages.static_file),
                web.get("/news.txt", self._tell_news),
                web.get("/", self._show_front_door),
                web.get("/{code:[^/.]+}", self._show_class),
                web.post("/{code:[^/.]+}", self._take_form),
                web.get("/{start:[0-9]+}{ending:[/.][/.,;:!)]*}", _tidy_link),
            ]
        )
        self.application.on_response_prepare.append(_add_headers)

    def _token(self, request: web.Request) -> str:
        return self._room.token_in_use(tokens_of(request))

    def _seat(self, request: web.Request) -> Seat | None:
        return self._room.seat_of(self._token(request))

    def _held(self, request: web.Request) -> Newcomer | Topic | None:
        return self._room.door.holds(hashed(self._token(request)))

    def _pupils_by_token(self, request: web.Request) -> dict[str, Pupil]:
        """Everyone of this class who has played in this browser."""
        pupils = {token: self._room.pupil_of(token) for token in tokens_of(request)}
        return {token: pupil for token, pupil in pupils.items() if pupil}

    def _earlier_lessons(self, request: web.Request) -> list[Lesson]:
        """Those that this browser may show: none if it is shared, as either pupil may be at it."""
        is_shared = len(set(self._pupils_by_token(request).values())) > 1
        return [] if is_shared else self._saved.lessons[:-1]

    def _keep(self, token: str, request: web.Request, response: web.Response) -> web.Response:
        use_token(token, request, response, self._saved.hosting.public_url)
        return response

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Limit a pupil's requests, and stop one that names a wrong code."""
        if seat := self._seat(request):
            seat.note_presence()
            check_rate(seat.requests)
        typed = request.match_info.get("code", request.query.get("code"))
        if typed is not None:
            objection = await self._codes.objection(typed, request.remote, seated=bool(seat))
            if objection:
                status = 404 if objection is Topic.WRONG_CODE else 403
                return self._entrance(request, "code", Notice(objection), status, typed=typed)
        return await handler(request)

    def _news(self, request: web.Request) -> str:
        """A line that changes whenever this browser's page should: the class, the lesson, more."""
        refusal, seat = self._room.door.refusal(), self._seat(request)
        facts = [self._saved.id, self._saved.lesson.id, refusal.topic.name if refusal else ""]
        if seat:
            facts += [seat.view, seat.next_move_id, str(seat.is_saving), seat.pupil.name]
        elif held := self._held(request):
            facts.append(held.name)
        return " ".join(facts)

    async def _tell_news(self, request: web.Request) -> web.Response:
        """Send the news. It needs no code, so a page that outlives its class is no guesser."""
        return web.Response(text=self._news(request))

    def _entrance(
        self, request: web.Request, asks: str, problem: Notice | None, status: int, typed: str = ""
    ) -> web.Response:
        """The page that asks for a code or a name, or says why it does not."""
        held = self._held(request)
        waits_as = held.known_as if isinstance(held, Newcomer) else None
        pupils = {pupil.id: pupil for pupil in self._pupils_by_token(request).values()}
        return pages.entrance(
            request,
            self._news(request),
            status,
            problem,
            asks=asks,
            typed=printable(typed),
            picture=self._saved.lesson.setup.picture,
            pupils=[x for x in pupils.values() if not (waits_as and x.id == waits_as.id)],
            # It comes with the form, so that a form that is sent twice takes one seat.
            token=new_token() if self._room.pupil_of(self._token(request)) else "",
        )

    async def _show_front_door(self, request: web.Request) -> web.Response:
        if self._pupils_by_token(request) or self._held(request) or "code" in request.query:
            return _see_other(self._saved.code)
        refusal = self._room.door.refusal()
        return self._entrance(request, "" if refusal else "code", refusal, 200)

    async def _show_class(self, request: web.Request) -> web.Response:
        token, seat, held = self._token(request), self._seat(request), self._held(request)
        if "other" not in request.query:
            if seat:
                return await self._show_seat(request, seat)
            if isinstance(held, Newcomer):
                return self._entrance(request, "patience", None, 200, typed=held.name)
        sent_away = Notice(held) if isinstance(held, Topic) else None
        if refusal := self._room.door.refusal():
            return self._entrance(request, "", sent_away or refusal, 403)
        response = self._entrance(request, "name", sent_away, 200)
        return self._keep(token or new_token(), request, response)

    async def _show_seat(self, request: web.Request, seat: Seat) -> web.Response:
        earlier = {str(n): each for n, each in enumerate(self._earlier_lessons(request), 1)}
        if lesson := earlier.get(request.query.get("lesson", "")):
            return await pages.earlier(request, self._news(request), seat, self._saved, lesson)
        await seat.visit(pages.languages(request).meanings)
        response = await self._game(request, seat)
        # This renews the cookie. The results of an ended lesson are for the browser's cache.
        return (
            response if self._saved.ended else self._keep(self._token(request), request, response)
        )

    async def _game(self, request: web.Request, seat: Seat) -> web.Response:
        earlier = self._earlier_lessons(request)
        return await pages.game(request, self._news(request), seat, self._saved, earlier)

    async def _take_form(self, request: web.Request) -> web.Response:
        form = await read_form(request, self._saved.hosting.public_url)
        if "at" not in form:
            return self._take_seat(request, form)
        if seat := self._seat(request):
            await seat.visit(pages.languages(request).meanings, _action(form))
            # The script is spared a second request. For a browser, it makes reloading harmless.
            if pages.is_from_script(request):
                return await self._game(request, seat)
        return _see_other(self._saved.code)

    def _take_seat(self, request: web.Request, form: dict[str, str]) -> web.Response:
        """Ask for a seat that the browser has had before, or for a new one."""
        tokens, onward = tokens_of(request), _see_other(self._saved.code)
        for token, pupil in self._pupils_by_token(request).items():
            if pupil.id == form.get("pupil"):
                self._room.go_back(token, tokens)
                return self._keep(token, request, onward)
        token, name = self._token(request), form.get("name", "")
        offered = form.get("token", "")
        # One that has a seat already is a form that was sent before, and must not open it again.
        if token and is_token(offered) and not (offered in tokens and self._room.pupil_of(offered)):
            token = offered
        try:
            if not self._room.pupil_of(token):
                self._room.join(name, token, tokens)
        except ClassError as error:
            if error.notice.topic is Topic.BAD_NAME:
                return self._entrance(request, "name", error.notice, 400, typed=name)
            return self._entrance(request, "", error.notice, 403)
        return self._keep(token, request, onward)
