"""The language of the interface, which can change while the game runs."""

import gettext

_catalogue = gettext.NullTranslations()


def _(message: str, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, **values: object) -> str:
    return _catalogue.ngettext(one, many, n).format(n=n, **values)
