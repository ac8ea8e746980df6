"""The choices that follow when the player gives a column another role."""

from hangman_tui.library.readers.sheet import NONE, ROLES, Choices, Columns


def with_role(columns: Columns, place: int, role: str) -> Columns:
    """The column that had the role gets this one's. The role "ignored" only takes one away."""
    roles = {name: getattr(columns, name) for name in ROLES}
    former = next((name for name, at in roles.items() if at == place), None)
    if former:
        roles[former] = roles.get(role)
    if role in roles:
        roles[role] = place
    if roles["word"] is None:
        # There must be words, so they move to a free column, or else stay.
        free = (n for n in range(len(columns.names)) if n != place and n not in roles.values())
        word = next(free, roles["clue"] if roles["clue"] not in (None, place) else place)
        roles = {name: None if at == word else at for name, at in roles.items()}
        roles["word"] = word
    return columns._replace(**roles)


def with_columns(choices: Choices, columns: Columns | None) -> Choices:
    """With every column settled, or with none."""
    for role, field in ROLES.items():
        place = getattr(columns, role, None)
        unplaced = NONE if columns else None
        choices = choices._replace(**{field: unplaced if place is None else f"#{place + 1}"})
    return choices
