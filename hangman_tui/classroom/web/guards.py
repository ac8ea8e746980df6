"""What a request must pass before it is answered: its code, its origin, its size and its rate."""

import asyncio
import secrets
from collections import defaultdict
from urllib.parse import parse_qsl

from aiohttp import web
from yarl import URL

from hangman_tui.classroom.web import limits
from hangman_tui.classroom.web.limits import RateLimiter
from hangman_tui.notices import Topic


class CodeGuard:
    def __init__(self, code: str) -> None:
        self._code = code
        self._wrong_guesses: dict[str | None, RateLimiter] = defaultdict(RateLimiter)

    async def objection(self, typed: str, address: str | None, *, seated: bool) -> Topic | None:
        """Why the typed code is refused, if it is. Only a seated pupil is answered at once."""
        code = "".join(filter(str.isalnum, typed))
        right = secrets.compare_digest(code.encode(), self._code.encode())
        if not (right and seated):
            # A right code waits its turn too. If not, a guesser could take silence for a no.
            guesses = self._guesses_of(address)
            if (wait := guesses.seconds) > limits.LONGEST_WAIT_TO_GUESS:
                return Topic.TOO_MANY_CODES
            guesses.add(0 if right else limits.SECONDS_FOR_A_WRONG_CODE)
            await asyncio.sleep(wait)
        return None if right else Topic.WRONG_CODE

    def _guesses_of(self, address: str | None) -> RateLimiter:
        for paid in [each for each, guesses in self._wrong_guesses.items() if not guesses.seconds]:
            del self._wrong_guesses[paid]
        return self._wrong_guesses[address]


def check_rate(requests: RateLimiter) -> None:
    """Counts one more request, or raises if a pupil has sent too many."""
    if requests.seconds * limits.REQUESTS_A_SECOND + 1 > limits.REQUESTS_AT_ONCE:
        raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
    requests.add(1 / limits.REQUESTS_A_SECOND)


def _site(url: str) -> str:
    """The host and the port, as an Origin header writes them."""
    try:
        return URL(url).host_port_subcomponent or ""
    except ValueError:
        return ""


def _is_from_our_page(request: web.Request, public_url: str | None) -> bool:
    # The browser's own word holds whatever a proxy has done to the other headers.
    if "Origin" not in request.headers or request.headers.get("Sec-Fetch-Site") == "same-origin":
        return True
    origin = _site(request.headers["Origin"])
    return bool(origin) and origin in (request.host.lower(), _site(public_url or ""))


async def read_form(request: web.Request, public_url: str | None) -> dict[str, str]:
    """Read a form. Raises if it is from another site, too large or too slow."""
    if not _is_from_our_page(request, public_url):
        raise web.HTTPForbidden(text="The form is from another site.")
    try:
        body = await asyncio.wait_for(request.read(), limits.IDLE_SECONDS)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
