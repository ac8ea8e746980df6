"""The way to each screen: a plan, then keys."""

from hangman_tui.play.plan import Plan
from tests.support import plan_for

BOOK = plan_for("Great Expectations", clue="Charles Dickens")
SCREENS = {
    "menu": (Plan(), []),
    "languages": (Plan("duel"), []),
    "categories": (Plan(language="en"), ["right"]),
    "board": (BOOK, [*"qwrt!", "right"]),
    "answer": (BOOK, ["e", "enter", *"great"]),
    "give-up": (BOOK, ["ctrl+g"]),
    "help": (BOOK, ["f1"]),
    "lost": (BOOK, "qwrtyuplk"),
    "won": (BOOK, "greatxpcions"),
    "secret": (Plan("duel", "tr"), "kuş"),
    "picker": (Plan(), "a"),
    "preview": (Plan(), [*"atwo-s", "enter"]),
    "details": (Plan(), [*"atwo-s", "enter", "d"]),
    "refused": (Plan(), [*"amissing", "enter"]),
    "suspended": (BOOK, ["e", "escape", "1", "1"]),
    "continue": (BOOK, ["e", "escape"]),
    "daily": (Plan("daily", "tr"), ["a", "?", "ctrl+g", "y"]),
    "summary": (BOOK._replace(rounds=1, seed="6B"), [*"greatxpcions", "y"]),
    "statistics": (BOOK, [*"qwrtyuplk", "y", *"zgreatxpcions", "m", "s"]),
    "settings": (Plan(), "o2"),
    "evil": (plan_for("bat", "cat", "hat", "mat", mode="evil"), "abc"),
    "evil-score": (plan_for("bat", "cat", "hat", "mat", mode="evil"), "abchmt"),
    "coach": (
        plan_for("bat", "cat", "hat", "dog", name="Pets", seed="a"),
        [*"zab", "ctrl+g", "y", "r"],
    ),
    "duel-score": (Plan("duel", "tr"), [*"kuş", "enter", *"kuş"]),
}
