"""The way to each screen: a plan and keys, then the class that must show, and a text on it."""

from hangman_tui.play.plan import Plan
from hangman_tui.play.players import teams
from tests.support import keep_sample_class, plan_for

BOOK = plan_for("Great Expectations", clue="Charles Dickens")
RHYMES = plan_for("bat", "cat", "hat", "mat", mode="evil")
PETS = plan_for("bat", "cat", "hat", "dog", name="Pets", seed="a")
TEAMS = plan_for("bat", clue="It flies at night.", players=teams(["Red", "Blue"]))
GIVE_UP = ["ctrl+g", "y"]
IMPORT = [*"atwo-s", "enter", "a"]
SCREENS = {
    "menu": (Plan(), [], "MainMenu", "Today's puzzle is waiting."),
    "continue": (BOOK, ["e", "escape"], "MainMenu", "Continue"),
    "languages": (Plan("duel"), [], "LanguageMenu", "Duel"),
    "categories": (Plan(language="en"), ["right"], "CategoryGrid", "Short Story"),
    "board": (BOOK, [*"qwrt!", "right"], "GameBoard", "Charles Dickens"),
    "answer": (BOOK, ["e", "enter", *"great"], "GameBoard", "GREAT"),
    "pictures": (Plan(language="de", category="pictures", seed="a"), "e", "GameBoard", "Clue: "),
    "evil": (RHYMES, "abc", "GameBoard", "I keep swapping"),
    "give-up": (BOOK, ["ctrl+g"], "Question", "Keep playing"),
    "suspended": (BOOK, ["e", "escape", "1", "1"], "Question", "unfinished round"),
    "lost": (BOOK, "qwrtyuplk", "ScoreDialog", "You lost"),
    "won": (BOOK, "greatxpcions", "ScoreDialog", "You won"),
    "daily": (Plan("daily", "tr"), ["a", "?", *GIVE_UP], "ScoreDialog", "Copy result"),
    "evil-score": (RHYMES, "abchmt", "ScoreDialog", "It slipped through"),
    "secret": (Plan("duel", "tr"), "kuş", "SecretEntry", "•••"),
    "duel-score": (Plan("duel", "tr"), [*"kuş", "enter", *"kuş"], "ScoreDialog", "Player 2: 1 won"),
    "help": (BOOK, ["f1"], "Help", "A win scores 50"),
    "summary": (BOOK._replace(rounds=1, seed="6B"), [*GIVE_UP, "y"], "Summary", "Seed: 6B"),
    "coach": (PETS, [*"zab", *GIVE_UP, "r"], "Coach", "Possible before"),
    "statistics": (
        Plan("daily", "en"),
        ["z", *GIVE_UP, *"ms"],
        "Statistics",
        "Win rate",
    ),
    "settings": (Plan(), ["o", "down"], "SettingsScreen", "Easy accents"),
    "picker": (Plan(), "a", "FilePicker", "two-sheets.xlsx"),
    "import": (Plan(), [*"atwo-s", "enter"], "ListImport", "necessary"),
    "details": (Plan(), [*"atwo-s", "enter", "d"], "TextPage", "Skipped line 6"),
    "parts": (Plan(), [*IMPORT, "enter"], "CategoryGrid", "Week 2"),
    "my-lists": (Plan(), [*IMPORT, "escape", "l"], "MyLists", "3 entries"),
    "rename": (Plan(), [*IMPORT, "escape", *"lr"], "Prompt", "new name"),
    "editor": (Plan(), [*IMPORT, "escape", *"le"], "ListEditor", "necessary - needed"),
    "refused": (Plan(), [*"amissing", "enter"], "ListImport", "No such file"),
    "teams": (Plan(), "t", "Prompt", "Red, Blue"),
    "team-board": (TEAMS, [*"bat", "y", "a"], "GameBoard", "Blue:"),
    "team-score": (TEAMS, "bat", "ScoreDialog", "Turn: Blue"),
    "team-summary": (TEAMS, [*"bat", "y", *GIVE_UP, "y"], "Summary", "Winner: Red"),
    "no-classes": (Plan(), "k", "ClassList", "New class"),
    "classes": (Plan(), [keep_sample_class, "k"], "ClassList", "3 pupils"),
    "network": (Plan(), [*"kn11", "enter"], "Question", "192.168.100.100 (wlan0)"),
    "class": (Plan(), [keep_sample_class, *"kh1"], "ClassBoard", "Ana (2)"),
    "results": (Plan(), [keep_sample_class, *"kr"], "ClassResults", "Lost by: Ana"),
}
