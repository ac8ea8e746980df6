"""A review as sentences, and as a table."""

from itertools import groupby

from hangman_tui.engine.state import Kind
from hangman_tui.game.coach import Review
from hangman_tui.game.replay import alphabet_of
from hangman_tui.solver.review import ReviewedMove, Verdict
from hangman_tui.text import names
from hangman_tui.text.i18n import _, ngettext
from hangman_tui.text.layout import table

_LONGEST_GUESS = 12


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    number = min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else int(chance * 100)
    return _("{number}%", number=number)


def _verdict(verdict: Verdict) -> str:
    return {
        Verdict.SKILL: _("skill"),
        Verdict.UNLUCKY: _("unlucky"),
        Verdict.LUCKY: _("lucky"),
        Verdict.RISKY: _("risky"),
        Verdict.HINT: _("hint"),
        Verdict.CLUE: _("with the clue"),
    }[verdict]


def _guesses(review: Review) -> list[ReviewedMove]:
    return [step for step in review.steps if step.move.kind is not Kind.HINT]


def opening(review: Review) -> str:
    """The move that mattered: the worst miss, or else the hit that ruled out the most words."""
    upper, guesses = alphabet_of(review.round).upper, _guesses(review)
    if risky := [step for step in guesses if step.verdict is Verdict.RISKY]:
        worst = max(risky, key=lambda step: step.choice_chance - step.chance)
        return _(
            "{guess} was your costliest guess, with a chance of {chance}. "
            "{choice} was the better try, at {better}.",
            guess=upper(worst.move.text),
            chance=percent(worst.chance),
            choice=upper(worst.choice),
            better=percent(worst.choice_chance),
        )
    if not review.round.won and any(not step.hit for step in guesses):
        return _("No move was a mistake: every miss was a sensible guess.")
    if telling := [x for x in guesses if x.hit and not x.had_clue and x.left < x.possible]:
        best = max(telling, key=lambda step: step.possible / step.left)
        return _(
            "{guess} was the move that mattered. "
            "It cut the possible words from {before} to {after}.",
            guess=upper(best.move.text),
            before=best.possible,
            after=best.left,
        )
    if review.round.won and any(step.had_clue for step in guesses):
        return _("You found the word from its clue, so there was little to guess.")
    return _("No single guess decided this round.")


def assumption(review: Review) -> str:
    played = review.round
    source = [names.language(played.language)]
    if review.from_its_list:
        source.append(names.pile(played.pile, played.title))
    text = ngettext(
        "This assumes {n} equally likely word ({source}).",
        "This assumes {n} equally likely words ({source}).",
        review.words,
        source=", ".join(source),
    )
    return text + " " + _("The answer was added to them.") if review.unlisted else text


def rows(review: Review) -> list[tuple[str, int, str, str, str]]:
    upper = alphabet_of(review.round).upper
    return [
        (
            upper(step.move.text)[:_LONGEST_GUESS],
            step.possible,
            "" if step.move.kind is Kind.HINT else percent(step.chance).rjust(4),
            _verdict(step.verdict),
            f"{upper(step.choice)} {percent(step.choice_chance):>4}",
        )
        for step in review.steps
    ]


def headings(*, brief: bool = False) -> tuple[str, ...]:
    choice = _("Coach") if brief else _("The coach's choice")
    return _("Guess"), _("Possible"), _("Chance"), "", choice


def moves_table(review: Review) -> list[str]:
    return table([headings(), *rows(review)])


def possible_words(review: Review) -> list[str]:
    """A line for each move that was made among a few words, unless the last had the same."""
    upper = alphabet_of(review.round).upper
    firsts = (next(steps) for words, steps in groupby(review.steps, lambda s: s.words) if words)
    return [
        _("Possible before {guess}: {words}", guess=upper(s.move.text), words=", ".join(s.words))
        for s in firsts
    ]


def why_not_the_likeliest() -> str:
    return _(
        "The coach plays to win the round, not the move. It may choose a less likely letter "
        "that tells the remaining words apart better."
    )


def moves_spoken(review: Review) -> list[str]:
    return [
        _(
            "{guess}: {verdict}. Possible words: {words}. Chance: {chance}. "
            "The coach's choice: {choice}.",
            guess=guess,
            verdict=verdict,
            words=possible,
            chance=chance.strip(),
            choice=", ".join(choice.split()),
        )
        if chance
        else _("The hint opened {letter}.", letter=guess)
        for guess, possible, chance, verdict, choice in rows(review)
    ]


def conclusion(review: Review) -> list[str]:
    """Skill and luck, in the guesses that were made without the clue."""
    if not (guesses := [step for step in _guesses(review) if not step.had_clue]):
        return []
    sound, hits = sum(step.sound for step in guesses), sum(step.hit for step in guesses)
    whole, tenths = divmod(round(10 * sum(step.chance for step in guesses)), 10)
    return [
        _(
            "Skill: {sound} of {guesses} guesses were about as likely as the coach's choice.",
            sound=sound,
            guesses=len(guesses),
        ),
        _(
            "Luck: you got {hits} right, where chance would give {whole}.{tenths}.",
            hits=hits,
            whole=whole,
            tenths=tenths,
        ),
    ]
