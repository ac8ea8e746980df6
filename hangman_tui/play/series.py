"""The rounds that are played one after another from one plan."""

from hangman_tui.play.dealer import Dealer
from hangman_tui.play.match import Match, save
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.replay import replay
from hangman_tui.play.scoring import Tally, tally_of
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
        # In a duel: who sets the next secret, and the lives if they are not the usual ones.
        self.setter = 1
        self.duel_lives = plan.lives
        self._dealer = Dealer(plan, rules, session, len(earlier) + 1 if resumed_id else 0)
        self._session = session

    @property
    def guesser(self) -> int:
        return 3 - self.setter

    @property
    def tallies(self) -> dict[int, Tally]:
        if teams := len(self.plan.teams):
            return {team: self.total(team) for team in range(1, teams + 1)}
        players = (1, 2) if self.mode.asks_secret else (0,)
        return {player: self._session.tallies.get(player, Tally()) for player in players}

    def total(self, player: int) -> Tally:
        return tally_of(played for played in self.results if played.player == player)

    @property
    def next_team(self) -> int:
        return len(self.results) % len(self.plan.teams) + 1

    @property
    def complete(self) -> bool:
        """Whether there is no further round to play."""
        last = 1 if self.mode.dated else self.plan.rounds
        return last is not None and len(self.results) >= last

    def deal(self, secret: str = "") -> Match:
        deal, dealer = self.mode.deal, self._dealer
        dealt = deal(dealer) if deal else dealer.duel(secret, self.guesser, self.duel_lives)
        if self.plan.teams:
            dealt = dealt._replace(player=self.next_team, teams=",".join(self.plan.teams))
        # A secret that the engine refuses must not be stored.
        replay(dealt)
        return self.take_up(save(self._session, dealt._replace(series=self.id), after=None))

    def take_up(self, played: Round) -> Match:
        match = Match(played, self._dealer, self._session)
        match.subscribe(lambda _state: self._count(match.round))
        self._count(played)
        return match

    def _count(self, played: Round) -> None:
        if played.over:
            self.setter = played.player or self.setter
            if self.plan.rounds or self.mode.dated:
                self.results.append(played)
