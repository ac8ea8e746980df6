"""The rounds that are played one after another from one plan."""

from hangman_tui.play.dealer import Dealer
from hangman_tui.play.found import Found
from hangman_tui.play.match import Match, save
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.players import DUELLISTS, Party, Players
from hangman_tui.play.replay import replay
from hangman_tui.play.session import Session
from hangman_tui.progress.round import Round, new_id
from hangman_tui.progress.settings import Settings


class Series:
    def __init__(
        self, plan: Plan, rules: Settings, session: Session, resumed: Round | None = None
    ) -> None:
        """`resumed` is the round that an earlier run had reached. It goes to `take_up` next."""
        resumed_id = resumed.series if resumed else ""
        finished = session.store.finished_in(resumed_id) if resumed_id else []
        earlier = [played for played in finished if played != resumed]
        self.plan = plan
        self.mode = MODES[plan.mode]
        # Only a series with a length or a seed has an id, and can be resumed as a whole.
        self.id = resumed_id or (new_id() if plan.rounds or plan.seed else "")
        # The rounds that have ended, if they are to be summed up or shared.
        self.results = earlier if plan.rounds else []
        # In a duel: the lives, if they are not the usual ones.
        self.duel_lives = plan.lives
        self.rules = rules
        self._at_first = DUELLISTS if self.mode.asks_secret else plan.players
        self._dealer = Dealer(plan, rules, session, len(earlier) + 1 if resumed_id else 0)
        self._session = session

    @property
    def totals(self) -> Players:
        """The players, with the tallies of this series alone."""
        return self._at_first.after(*self.results)

    @property
    def players(self) -> Players:
        """Those who compete count this series. The others count all of their rounds of this run."""
        if self._at_first.compete:
            return self.totals
        return self._session.players.get(self._at_first.party, self._at_first)

    @property
    def complete(self) -> bool:
        """Whether there is no further round to play."""
        last = 1 if self.mode.dated else self.plan.rounds
        return last is not None and len(self.results) >= last

    def finished_with(self, played: Round) -> Found | None:
        """What there is to celebrate, for someone who plays through a deck alone."""
        plays_through = self.mode.seedable and self._at_first.party is Party.ALONE
        return self._dealer.finished_with(played) if plays_through else None

    def deal(self, secret: str = "") -> Match:
        dealer = self._dealer
        dealt = dealer.duel(secret, self.duel_lives) if self.mode.asks_secret else dealer.deal()
        # A secret that the engine refuses must not be stored.
        replay(dealt)
        dealt = self.players.marked(dealt)._replace(series=self.id)
        return self.take_up(save(self._session, dealt, after=None))

    def take_up(self, played: Round) -> Match:
        match = Match(played, self._dealer, self._session)
        if played.over:
            self._keep(played)
        else:
            match.subscribe(lambda _state: self._count(match.round))
        return match

    def _count(self, played: Round) -> None:
        if played.over:
            self._keep(played)
            if not self.players.compete:
                self._session.players[self.players.party] = self.players.after(played)

    def _keep(self, played: Round) -> None:
        if self.plan.rounds or self.mode.dated:
            self.results.append(played)
