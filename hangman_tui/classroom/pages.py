"""The pages that a pupil sees, in the language of the pupil's browser."""

from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader

from hangman_tui.classroom import limits
from hangman_tui.classroom.seat import Closing
from hangman_tui.notices import Notice
from hangman_tui.progress.settings import VALUES
from hangman_tui.text import i18n
from hangman_tui.text.i18n import N_, _
from hangman_tui.text.notices import sentence

FOLDER = Path(__file__).with_name("page")

_TEMPLATES = Environment(loader=FileSystemLoader(FOLDER), autoescape=True)
_WORDS = {
    "title": N_("Hangman"),
    "code": N_("The code on your teacher's screen"),
    "name": N_("Your name"),
    "join": N_("Join"),
    "again": N_("Try again"),
    "kept": N_("Your name and your moves are kept on your teacher's computer."),
    "connecting": N_("Connecting…"),
    "canvas": N_("This game is drawn as a picture, which a screen reader cannot read."),
}
_REASONS = {
    Closing.RESTART: N_("Connecting again… Your moves are kept."),
    Closing.TAKEN_OVER: N_("Your game is open in another tab. Press here to play in this one."),
    Closing.IDLE: N_("Paused. Press here to go on."),
    Closing.REMOVED: N_("Your teacher has removed you from the class."),
    Closing.ENDED: N_("The class has ended."),
    Closing.TOO_FAST: N_("Too many keys at once. Connecting again…"),
    Closing.TOO_LARGE: N_("That text was too long. Connecting again…"),
}


def languages(request: web.Request) -> tuple[str, str]:
    """For the interface, and for meanings. If we have none of the browser's, the teacher's."""
    # Browsers list their languages with the favourite first.
    tags = [
        tag.partition(";")[0].strip()
        for tag in request.headers.get("Accept-Language", "").split(",")
    ]
    interface = i18n.first_known(tags, i18n.INTERFACE_LANGUAGES) or i18n.language()
    return interface, i18n.first_known(tags, VALUES["meanings"][1:]) or interface


def _page(
    request: web.Request, template: str, notice: Notice | None, status: int, **values: object
) -> web.Response:
    language = languages(request)[0]
    with i18n.speaking(language):
        html = _TEMPLATES.get_template(template).render(
            language=language,
            words={key: _(text) for key, text in _WORDS.items()},
            reasons={code: (code.name, _(text)) for code, text in _REASONS.items()},
            problem=sentence(notice) if notice else "",
            limits=limits,
            **values,
        )
    return web.Response(text=html, content_type="text/html", status=status)


def code_form(
    request: web.Request, notice: Notice | None = None, status: int = 200
) -> web.Response:
    return _page(request, "form.html", notice, status, asks="code")


def name_form(
    request: web.Request, notice: Notice | None = None, status: int = 200
) -> web.Response:
    return _page(request, "form.html", notice, status, asks="name")


def refusal(request: web.Request, notice: Notice) -> web.Response:
    return _page(request, "form.html", notice, 403, asks="")


def game(request: web.Request, code: str, name: str) -> web.Response:
    return _page(request, "game.html", None, 200, code=code, name=name)
