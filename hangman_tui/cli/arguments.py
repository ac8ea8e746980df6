"""The flags of a game, and of each command."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from hangman_tui import __version__
from hangman_tui.cli import values
from hangman_tui.game.chosen_words import ChosenWords
from hangman_tui.game.modes import MODES
from hangman_tui.game.plan import Plan
from hangman_tui.game.rules import LEVELS
from hangman_tui.game.session import Session
from hangman_tui.library.cleaning import printable
from hangman_tui.library.ids import ALL_LISTS, ANY, CategoryId
from hangman_tui.library.languages import language_codes
from hangman_tui.library.shelf import Shelf
from hangman_tui.settings import KIDS, VALUES
from hangman_tui.text.i18n import INTERFACE_LANGUAGES

_SWITCH = argparse.BooleanOptionalAction


class UsageError(Exception):
    """Wrong arguments."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A prefix that works today would become ambiguous with the next flag.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def choice(valid: Iterable[str], text: str, metavar: str | None = None) -> dict[str, Any]:
    """The settings of a flag with fixed values, typed in any case."""
    by_lower = {value.lower(): value for value in valid}
    return {
        "type": lambda typed: by_lower.get(typed.lower(), typed),
        "choices": list(by_lower.values()),
        "help": f"{text}: %(choices)s" if metavar else text,
        "metavar": metavar,
    }


def _language(metavar: str = "CODE") -> dict[str, Any]:
    return choice(language_codes(), "the language of the words", metavar)


def _languages_meant(shelf: Shelf, language: str | None) -> list[str]:
    """The language that a flag names, or else every language that has a list."""
    return [language] if language else [each.code for each in shelf.languages()]


def check_category(shelf: Shelf, language: str | None, chosen: CategoryId | None) -> CategoryId:
    """Gives the category, or "any" for none. Raises if no list in that language has it."""
    category = chosen or ALL_LISTS
    codes = _languages_meant(shelf, language)
    if any(shelf.offers(code, category) for code in codes):
        return category
    parts = [each for code in codes for each in shelf.parts(code, category.whole)]
    if not (offered := parts or [each for code in codes for each in shelf.categories(code)]):
        raise UsageError(f"there is no list in {language}: play your own with --words FILE")
    valid = dict.fromkeys(str(each.id) for each in offered)
    raise UsageError(f"no category {str(category)!r}: choose from {', '.join([*valid, ANY])}")


def is_for_grown_ups(args: argparse.Namespace, session: Session) -> bool:
    """Whether the flags name a category that has no word for children."""
    if args.words or not args.category:
        return False
    codes = _languages_meant(session.shelf, args.lang)
    plans = (Plan(language=code, category=args.category) for code in codes)
    return not any(ChosenWords(plan, session, KIDS).are_offered for plan in plans)


def check_for_children(args: argparse.Namespace, session: Session) -> None:
    if args.level == KIDS and is_for_grown_ups(args, session):
        raise UsageError(f"{args.category} has no words for --level kids: try --category pictures")


def _command(commands: Any, name: str, text: str, *, reports: bool = True) -> Parser:
    # Without SUPPRESS, a command's defaults would undo the flags that came before it.
    parser: Parser = commands.add_parser(
        name, help=text, description=text, argument_default=argparse.SUPPRESS
    )
    parser.add_argument("--ui-lang", **choice(INTERFACE_LANGUAGES, "the output's language", "CODE"))
    _add_player(parser.add_argument)
    if reports:
        parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _add_player(add: Callable[..., object]) -> None:
    add("--player", metavar="NAME", help="whose files to use; the first player's if not given")


def _add_reading(parser: Parser) -> None:
    add = parser.add_argument_group("when your list is misread").add_argument
    add("--encoding", type=values.encoding, metavar="NAME", help="such as utf-8 or cp1254")
    add(
        "--separator",
        type=values.separator,
        metavar="SIGN",
        help="one or more characters, tab, newline, or none",
    )
    add("--column", metavar="COLUMN", help="the words' heading or number, all, or pairs")
    add("--clue-column", metavar="COLUMN", help="the same for the clues, or none")
    add("--example-column", metavar="COLUMN", help="the same for example sentences")
    add("--category-column", metavar="COLUMN", help="the same for the categories")
    add("--gender-column", metavar="COLUMN", help="the same for the nouns' genders")
    add("--header", **choice(("yes", "no"), "whether the first row names the columns"))
    add("--other-lines", **choice(("skip", "keep"), "a title or an instruction around the list"))


def _add_words(commands: Any) -> None:
    words = _command(commands, "words", "look at word lists, and keep your own")
    actions = words.add_subparsers(title="commands", dest="action", required=True)
    listing = _command(actions, "list", "every category of every language")
    listing.add_argument("--lang", **_language())
    show = _command(actions, "show", "the entries of a category")
    show.add_argument("lang", **_language("LANG"))
    show.add_argument("category", type=CategoryId.parse, metavar="CATEGORY")
    check = _command(actions, "check", "show what is understood of a file")
    keep = _command(actions, "import", "add a file to the menus")
    for parser in (check, keep):
        parser.add_argument("file", type=Path, metavar="FILE", help="or - to type or pipe it")
        parser.add_argument("--lang", **_language())
        _add_reading(parser)
    keep.add_argument("--name", default="", help="instead of the file's name")
    keep.add_argument("--meanings", **choice(language_codes(), "the language of its clues", "CODE"))
    keep.add_argument("--replace", action="store_true", default=False, help="a list of that name")
    _command(actions, "remove", "remove an imported list", reports=False).add_argument("name")
    rename = _command(actions, "rename", "rename an imported list", reports=False)
    save = _command(actions, "export", "save an imported list as xlsx or CSV", reports=False)
    for parser in (rename, save):
        parser.add_argument("name")
    rename.add_argument("new_name")
    save.add_argument("file", type=Path, metavar="FILE")
    save.add_argument("--replace", action="store_true", default=False, help="an existing file")


def _add_stats(commands: Any) -> None:
    stats = _command(commands, "stats", "show, export, import or reset your statistics")
    stats.add_argument("--screen-reader", action="store_true", help="figures instead of a chart")
    actions = stats.add_subparsers(title="commands", dest="action")
    _command(actions, "words", "the words that you have met, and when each is due")
    export = _command(actions, "export", "write your rounds as JSON, CSV or xlsx", reports=False)
    merge = _command(actions, "import", "merge the rounds of an exported JSON file", reports=False)
    for parser in (export, merge):
        parser.add_argument("file", type=Path, metavar="FILE")
    export.add_argument(
        "--replace", action="store_true", default=False, help="whatever the file holds"
    )
    reset = _command(actions, "reset", "delete all rounds", reports=False)
    reset.add_argument("--yes", action="store_true", default=False, help="do not ask")


def _add_players(commands: Any) -> None:
    players = _command(commands, "players", "list, add, rename or remove the people who play")
    actions = players.add_subparsers(title="commands", dest="action")
    _command(actions, "list", "everyone's name")
    add = _command(actions, "add", "give someone a progress of their own", reports=False)
    rename = _command(actions, "rename", "give a player another name", reports=False)
    remove = _command(actions, "remove", "set a player's files aside", reports=False)
    for parser in (add, rename, remove):
        parser.add_argument("name", metavar="NAME")
    add.add_argument("--child", action="store_true", default=False, help="start at the Kids level")
    rename.add_argument("new_name", metavar="NEW_NAME")
    remove.add_argument("--yes", action="store_true", default=False, help="do not ask")


def _add_backups(commands: Any) -> None:
    backup = _command(commands, "backup", "save every player in one zip file", reports=False)
    restore = _command(commands, "restore", "add what a backup holds", reports=False)
    for action, parser in (("backup", backup), ("restore", restore)):
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.set_defaults(command="backup", action=action)
    backup.add_argument("--replace", action="store_true", default=False, help="an existing file")


def _add_solve(commands: Any) -> None:
    solve = _command(commands, "solve", "the best letters for a board, and the words that fit")
    add = solve.add_argument
    add("pattern", metavar="PATTERN", help="the board, with _ for each hidden letter: _a__")
    add("--missed", default="", metavar="LETTERS", help="the wrong guesses so far")
    add("--lives", type=values.count, metavar="N", help="that the round began with; 6 if not given")
    add("--lang", **_language())
    add("--category", type=CategoryId.parse, metavar="ID", help="take only this category's words")
    add("--words", type=Path, metavar="FILE", help="take the words from your own list")
    _add_reading(solve)


def _add_serve(commands: Any) -> None:
    serve = _command(commands, "serve", "host a lesson, which is played in browsers", reports=False)
    add = serve.add_argument_group("what the class plays").add_argument
    _add_words_and_rules(add)
    add("--seed", type=printable, metavar="TEXT", help="the same words as another class had")
    add("--rounds", type=values.count, metavar="N", help="how many words; 10 if not given")
    add("--meanings", **choice(VALUES["meanings"][1:], "instead of each browser's", "CODE"))
    add("--resume", action="store_true", help="go on with the lesson that was hosted last")

    add = partial(serve.add_argument_group("who can join").add_argument, default=None)
    add(
        "--class",
        dest="class_name",
        type=values.class_name,
        metavar="NAME",
        help="such as 7B; its lessons share their pupils, their link and a mark book",
    )
    add("--host", type=values.host, metavar="ADDRESS", help="0.0.0.0 opens it to your network")
    add("--port", type=values.port, metavar="N", help="0 for any; 8000 if not given and free")
    add("--public-url", type=values.public_url, metavar="URL", help="of a proxy or tunnel, or none")
    add("--max-pupils", type=values.count, metavar="N", help="40 if not given")
    _add_reading(serve)
    _add_look(serve.add_argument_group("how it looks").add_argument)


def _add_classes(commands: Any) -> None:
    classes = _command(commands, "classes", "list or name your classes, and see their marks")
    actions = classes.add_subparsers(title="commands", dest="action")
    _command(actions, "list", "every class")
    marks = _command(actions, "marks", "show a class's mark book, or save it as xlsx or CSV")
    rename = _command(actions, "rename", "give a class a name", reports=False)
    for parser in (marks, rename):
        parser.add_argument("name", metavar="NAME")
    marks.add_argument("file", type=Path, nargs="?", default=None, metavar="FILE")
    marks.add_argument("--replace", action="store_true", default=False, help="an existing file")
    rename.add_argument("new_name", metavar="NEW_NAME")


def _add_words_and_rules(add: Callable[..., object]) -> None:
    add("--lang", **_language())
    add(
        "--category",
        type=CategoryId.parse,
        metavar="ID",
        help="such as animals, any, or a unit of --words",
    )
    add("--words", type=Path, metavar="FILE", help="play your own list")
    add("--level", **choice(LEVELS, "sets the lives, the hints and the clue; kids also the words"))
    add("--lives", type=values.count, metavar="N", help="overrides the level's lives")
    add("--reverse", action=_SWITCH, help="play the meanings, with the words as their clues")
    add("--easy-accents", action=_SWITCH, help="a base letter also opens its accented forms")


def _add_look(add: Callable[..., object]) -> None:
    add("--plain", action="store_true", help="line by line, with no escape codes")
    add("--screen-reader", action="store_true", help="plain, with sentences instead of art")
    add("--theme", **choice(VALUES["theme"], "the colours"))
    add("--picture", **choice(VALUES["picture"], "gentle is a melting snowman"))
    add("--ascii", action=_SWITCH, help="draw with ASCII signs only")


def _game_parser() -> Parser:
    parser = Parser(
        prog="hangman-tui",
        usage="%(prog)s [options] [command]",
        description="Hangman for the terminal. Flags skip the menus that they answer.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

    add = parser.add_argument_group("what to play").add_argument
    _add_player(add)
    _add_words_and_rules(add)
    add("--mode", **choice(MODES, "how to play"))
    add("--resume", action="store_true", help="continue the last unfinished round")
    add("--date", type=values.day, metavar="YYYY-MM-DD", help="the daily puzzle of a past day")
    add("--seed", type=printable, metavar="TEXT", help="the same words for all who give this text")
    add("--rounds", type=values.count, metavar="N", help="end after N rounds, with a summary")
    add("--new-words", type=values.new_words, metavar="N", help="a day, in study; 5 if not set")
    add("--teams", type=values.teams, metavar="NAMES", help='take turns, as in "Red,Blue"')

    _add_reading(parser)

    add = parser.add_argument_group("how it looks").add_argument
    add("--ui-lang", **choice(INTERFACE_LANGUAGES, "the language of the interface", "CODE"))
    add("--meanings", **choice(VALUES["meanings"][1:], "your own language, for meanings", "CODE"))
    _add_look(add)
    return parser


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _game_parser()
    parser.set_defaults(json=False, action=None)
    commands = parser.add_subparsers(title="commands", dest="command", prog="hangman-tui")
    for add in (_add_words, _add_stats, _add_players, _add_backups, _add_solve):
        add(commands)
    _add_serve(commands)
    _add_classes(commands)
    return parser.parse_args(argv)
