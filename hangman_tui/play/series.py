"""The rounds that are played one after another from one plan."""

from hangman_tui.play.dealer import Dealer
from hangman_tui.play.found import Found
from hangman_tui.play.match import Match, save
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.players import DUELLISTS, Party, Players
from hangman_tui.play.practice import Practice
from hangman_tui.play.recall import can_be_studied
from hangman_tui.play.replay import replay
from hangman_tui.play.session import Session
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.days import day_of
from hangman_tui.progress.round import Round, new_id
from hangman_tui.progress.settings import Settings


class Series:
    def __init__(
        self,
        plan: Plan,
        rules: Settings,
        session: Session,
        resumed: Round | None = None,
        *,
        a_few_more: bool = False,
    ) -> None:
        """`resumed` is the round that an earlier run had reached. It goes to `take_up` next.

        `a_few_more` is for a short sitting of study after the day's own.
        """
        resumed_id = resumed.series if resumed else ""
        finished = session.store.finished_in(resumed_id) if resumed_id else []
        earlier = [played for played in finished if played != resumed]
        self.plan = plan
        self.mode = MODES[plan.mode]
        # Only a sitting, or a series with a length or a seed, can be resumed as a whole.
        is_whole = plan.rounds or plan.seed or self.mode.scheduled
        self.id = resumed_id or (new_id() if is_whole else "")
        # The rounds that have ended, if they are to be summed up or shared.
        self.results = earlier if plan.rounds else []
        if self.mode.scheduled and not plan.rounds:
            # What was played on an earlier day is no part of today's sitting.
            self.results = [played for played in earlier if day_of(played) == session.study_day]
        # In a duel: the lives, if they are not the usual ones.
        self.duel_lives = plan.lives
        self._at_first = DUELLISTS if self.mode.asks_secret else plan.players
        dealt = [played.secret for played in (*earlier, resumed) if played]
        self._dealer = Dealer(plan, rules, session, dealt)
        self._session = session
        self.sitting = (
            self._sit_down(resumed, a_few_more=a_few_more) if self.mode.scheduled else None
        )

    @property
    def rules(self) -> Settings:
        return self._dealer.settings

    def ease_accents(self) -> None:
        """From the next round on."""
        self._dealer.settings = self.rules._replace(easy_accents=True)

    def _sit_down(self, resumed: Round | None, *, a_few_more: bool) -> Sitting:
        session = self._session
        sitting = Sitting(Practice(self.plan, self.rules.level, session), session)
        if a_few_more:
            sitting.begin_with_a_few_more()
        elif resumed:
            sitting.go_on_after([*self.results, resumed], self.plan.rounds)
        else:
            sitting.begin(self.plan.rounds)
        self._dealer.studied = sitting.studied
        return sitting

    def take_cards(self) -> list[Round]:
        """The new words that have yet to be shown, as rounds that are not stored."""
        return list(map(self._dealer.to_study, self.sitting.take_cards())) if self.sitting else []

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
        if self.sitting and not self.sitting.left(self.results):
            return True
        last = 1 if self.mode.dated else self.plan.rounds
        return last is not None and len(self.results) >= last

    def finished_with(self, played: Round) -> Found | None:
        """What there is to celebrate, for someone who plays through a deck alone."""
        plays_through = self.mode.seedable and self._at_first.party is Party.ALONE
        return self._dealer.finished_with(played) if plays_through else None

    def deal(self, secret: str = "") -> Match:
        dealer = self._dealer
        if self.sitting:
            dealt = dealer.to_study(self.sitting.left(self.results)[0])
            dealt = dealt._replace(new_words_paused=self.sitting.is_paused)
        else:
            dealt = dealer.duel(secret, self.duel_lives) if self.mode.asks_secret else dealer.deal()
        # A secret that the engine refuses must not be stored.
        replay(dealt)
        dealt = self.players.marked(dealt)._replace(series=self.id)
        if (self.sitting or dealt.title) and can_be_studied(dealt):
            # Playing a bundled list is no homework, but playing the player's own is.
            dealt = dealt._replace(for_study=True)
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
        if self.plan.rounds or self.mode.dated or self.sitting:
            self.results.append(played)
