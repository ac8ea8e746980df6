"""The templates in page/, and what all of them can call."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hangman_tui import speech
from hangman_tui.classroom.records.roll import LONGEST_NAME
from hangman_tui.engine.errors import Refused
from hangman_tui.notices import Notice
from hangman_tui.text import i18n, pictures, reports, sentences, spoken, study

FOLDER = Path(__file__).with_name("page")


def _language_tag(code: str) -> str:
    """A language's tag for a browser, to which plain sr is Cyrillic."""
    return "sr-Latn" if code == "sr" else code


def said(remark: Notice | Refused | None) -> str:
    if isinstance(remark, Refused):
        return sentences.refusal(remark)
    return i18n.sentence(remark) if remark else ""


TEMPLATES = Environment(
    loader=FileSystemLoader(FOLDER),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(
    _=i18n._,
    language_tag=_language_tag,
    longest_name=LONGEST_NAME,
    pictures=pictures,
    reports=reports,
    sentences=sentences,
    speech=speech,
    study=study,
    spoken=spoken,
)
