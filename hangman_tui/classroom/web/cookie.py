"""The one cookie by which a browser keeps its seats, in however many classes.

It holds tokens. A token has a seat in each class that it has joined, and the first is in use.
"""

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


def tokens_of(request: web.Request) -> list[str]:
    return list(filter(is_token, request.cookies.get(_NAME, "").split(".")))[:_MOST_TOKENS]


def token_in_use(request: web.Request) -> str:
    return next(iter(tokens_of(request)), "")


def use_token(token: str, request: web.Request, response: web.StreamResponse) -> None:
    tokens = list(dict.fromkeys([token, *tokens_of(request)]))[:_MOST_TOKENS]
    response.set_cookie(_NAME, ".".join(tokens), max_age=_SECONDS, httponly=True, samesite="Lax")
