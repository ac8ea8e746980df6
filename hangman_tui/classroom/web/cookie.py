"""The one cookie by which a browser keeps its seats, in however many classes.

It holds tokens, the one that was chosen last first. A token has a seat in each class that it has
joined.
"""

import re
import secrets
from hashlib import sha256

from aiohttp import web
from yarl import URL

_NAME = "hangman-seats"
# Each lesson renews it, so it only has to outlast the longest holiday.
_SECONDS = 180 * 24 * 3600
# Each pupil who takes over a shared computer adds one.
_MOST_TOKENS = 8
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def tokens_of(request: web.Request) -> list[str]:
    # A browser sends a cookie for each path that fits, the narrowest first. aiohttp keeps the last.
    values = re.findall(rf"\b{_NAME}=([\w.-]*)", request.headers.get("Cookie", ""))
    return list(dict.fromkeys(filter(is_token, ".".join(values).split("."))))[:_MOST_TOKENS]


def use_token(
    token: str, request: web.Request, response: web.StreamResponse, public_url: str | None
) -> None:
    tokens = list(dict.fromkeys([token, *tokens_of(request)]))[:_MOST_TOKENS]
    url = URL(public_url or "")
    response.set_cookie(
        _NAME,
        ".".join(tokens),
        max_age=_SECONDS,
        path=url.raw_path.rstrip("/") or "/",
        secure=url.scheme == "https",
        httponly=True,
        samesite="Lax",
    )
