"""Chooses each round's secret and rules."""

from functools import cached_property
from random import Random

from hangman_tui.engine.alphabet import is_letter, split_cells
from hangman_tui.engine.errors import Reason, Refused
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.languages import get_language
from hangman_tui.library.shelf import ANY, Shelf
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import LEVELS
from hangman_tui.progress.round import Round, Rules

DUEL_SIGNS = " -'’"
DUEL_PHRASE_LIVES = 10


class Dealer:
    def __init__(
        self, plan: Plan, shelf: Shelf, dealt: dict[tuple[str, str], set[str]], random: Random
    ) -> None:
        assert plan.language
        self._plan = plan
        self._language = get_language(plan.language)
        self._shelf = shelf
        self._dealt = dealt
        self._random = random

    @cached_property
    def deck(self) -> Deck:
        plan = self._plan
        return plan.deck or self._shelf.deck(self._language.code, plan.category or ANY)

    def classic(self) -> Round:
        piles = self.deck.piles
        dealt = {name: self._dealt.setdefault((self.deck.language, name), set()) for name in piles}
        seen = set().union(*dealt.values())
        fresh = {name: [e for e in pile if e.text not in seen] for name, pile in piles.items()}
        if not any(fresh.values()):
            for texts in dealt.values():
                texts.clear()
            return self.classic()
        # First the pile, then the entry, or the longest list would crowd the others out.
        pile = self._random.choice([name for name in fresh if fresh[name]])
        entry = self._random.choice(fresh[pile])
        dealt[pile].add(entry.text)
        return self._round(entry, pile)

    def duel(self, typed: str, player: int) -> Round:
        alphabet = self._language.alphabet
        cells = split_cells(" ".join(alphabet.normalise(typed).split()))
        cells = [alphabet.twins.get(alphabet.small(cell[0]), cell) for cell in cells]
        for cell in cells:
            if cell not in DUEL_SIGNS and not self._language.writes(cell):
                raise Refused(Reason.NOT_IN_ALPHABET, cell)
        letters = sum(map(is_letter, cells))
        rules = self._rules(lives=min(letters, DUEL_PHRASE_LIVES) if " " in cells else letters)
        secret = "".join(cells)
        return Round("duel", self._language.code, alphabet.letters, rules, secret, player=player)

    def _rules(self, lives: int | None = None) -> Rules:
        level = LEVELS[self._plan.level]
        lives = self._plan.lives or lives or level.lives
        return Rules(self._plan.level, lives, level.hints, level.clue_time, self._plan.easy_accents)

    def _round(self, entry: Entry, pile: str) -> Round:
        deck, rules = self.deck, self._rules()
        if deck.name and rules.clue_time == "request":
            rules = rules._replace(clue_time="start")
        return Round(
            mode=self._plan.mode,
            language=deck.language,
            keys=deck.alphabet.letters,
            rules=rules,
            secret=entry.text,
            clue=entry.clue,
            english=entry.english,
            pile=pile,
            title=deck.name and (entry.category or deck.name),
        )
