"""What the menus offer. Both front ends show these items, in this order."""

from typing import NamedTuple

from hangman_tui.flow.steps import GO_ON, THE_CLIMB, AskCategory, AskPlayer, Choice, ShowMenu, Tile
from hangman_tui.game.modes import CLIMB
from hangman_tui.library.ids import ALL_LISTS
from hangman_tui.text import names, players
from hangman_tui.text.climb import metres
from hangman_tui.text.i18n import _

# For "up". With a key of its own, the climb leaves the categories their numbers.
CLIMB_KEY = "u"


class Item(NamedTuple):
    key: str
    id: str
    label: str
    # What it is, in a line.
    about: str = ""


def welcome(step: ShowMenu) -> str:
    if (code := step.languages.last) in step.languages.codes:
        return _("Welcome back! The words are in: {language}", language=names.language(code))
    return _("Welcome! Choose a language.")


def main_menu(step: ShowMenu) -> list[Item]:
    """What stands beside the languages. A new feature goes into one of these, not beside them."""
    daily, study, due = names.mode("daily"), names.mode("study"), step.words_due
    items = [
        Item("d", Choice.DAILY, daily, _("One word a day, the same for all")),
        Item(
            "w",
            Choice.STUDY,
            _("Study: {n} due", n=due) if due else study,
            _("Learn a few new words each day"),
        ),
        Item("m", Choice.WAYS, _("More ways to play"), _("Climb, duel, teams, a class, evil")),
        Item("l", Choice.LISTS, _("My lists")),
        Item("s", Choice.STATISTICS, _("Statistics")),
        Item("o", Choice.SETTINGS, _("Settings")),
        Item("0", Choice.EXIT, _("Exit")),
    ]
    if played := step.unfinished:
        items.insert(0, Item("c", Choice.CONTINUE, _("Continue"), players.game_of(played)))
    return items


def players_menu(step: AskPlayer) -> list[Item]:
    """The players, each with its place among them as its id."""
    return [Item(str(n + 1), str(n), each.name) for n, each in enumerate(step.profiles)]


def settings_actions() -> list[Item]:
    """What Settings offers besides the settings."""
    return [
        Item("a", Choice.ADD_PLAYER, _("Add a player")),
        Item("b", Choice.BACK_UP, _("Back up")),
        Item("r", Choice.RESTORE, _("Restore")),
    ]


def ways_to_play() -> list[Item]:
    return [
        Item("1", Choice.DUEL, _("Duel"), _("Two players set words for each other")),
        Item("2", Choice.TEAMS, _("Teams"), _("Teams take turns at one screen")),
        Item("3", Choice.CLASS, _("Play with a class"), _("Each pupil plays in a browser")),
        Item("4", Choice.EVIL, _("Evil hangman"), _("The word dodges your guesses")),
        Item("5", Choice.CLIMB, names.mode(CLIMB), _("Ever harder words, the same lives")),
    ]


def grid_trail(step: AskCategory) -> list[str]:
    """What is being chosen for, the language, and the list whose parts these are."""
    whole = step.whole and names.category(step.whole.id, step.whole.name)
    parts = [
        step.plan.class_name or names.purpose(step.plan),
        names.language(step.plan.language or ""),
        whole,
    ]
    return [part for part in parts if part]


def tile_name(tile: Tile, step: AskCategory) -> str:
    if tile.id == GO_ON:
        return _("Go on studying")
    if tile.id == THE_CLIMB:
        return names.mode(CLIMB)
    if tile is step.everything:
        return names.category(ALL_LISTS)
    return names.category(tile.id, tile.name)


def tile_figures(tile: Tile) -> str:
    if tile.id == GO_ON:
        return _("{n} due", n=tile.size)
    if tile.id == THE_CLIMB:
        return _("best {height}", height=metres(tile.size)) if tile.size else _("how high?")
    if tile.found is None:
        return str(tile.size)
    return f"{'★ ' if tile.found == tile.size else ''}{tile.found}/{tile.size}"


def tile_corner(tile: Tile) -> str:
    return _("reverse") + f" {tile_figures(tile)}" if tile.is_reversed else tile_figures(tile)


def tile_line(tile: Tile, step: AskCategory) -> str:
    """The same in words, which a screen reader can say."""
    figures = tile_figures(tile)
    if tile.found is not None:
        figures = _("{found} of {size} found", found=tile.found, size=tile.size)
    name = names.in_reverse(tile_name(tile, step)) if tile.is_reversed else tile_name(tile, step)
    return f"{name} ({figures})"
