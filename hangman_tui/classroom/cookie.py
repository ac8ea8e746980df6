"""The one cookie by which a browser keeps its seats, in however many classes."""

import re
import secrets

from aiohttp import web

_NAME = "hangman-seats"
_SECONDS = 60 * 24 * 3600
# Each pupil who takes over a shared computer adds one.
_MOST_TOKENS = 8
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


class SeatCookie:
    """A token has a seat in each class that it has joined. The first token is the one in use."""

    def __init__(self, class_id: str) -> None:
        # Pupils of a class of format 1 have a cookie for that class alone.
        self._old_name = f"seat-{class_id}"

    def tokens(self, request: web.Request) -> list[str]:
        old, ours = (request.cookies.get(name, "") for name in (self._old_name, _NAME))
        return list(filter(is_token, [old, *ours.split(".")]))[:_MOST_TOKENS]

    def token(self, request: web.Request) -> str:
        return next(iter(self.tokens(request)), "")

    def use(self, token: str, request: web.Request, response: web.StreamResponse) -> None:
        tokens = list(dict.fromkeys([token, *self.tokens(request)]))[:_MOST_TOKENS]
        response.set_cookie(
            _NAME, ".".join(tokens), max_age=_SECONDS, httponly=True, samesite="Lax"
        )
        if self._old_name in request.cookies:
            response.del_cookie(self._old_name)
