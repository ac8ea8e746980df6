"""Who is playing, and how they stand, as sentences."""

from hangman_tui.game.players import Players, players_of
from hangman_tui.storage.round import Round
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _


def game_of(played: Round) -> str:
    """Enough to recognise a game that was left: its teams, if any, and where it is."""
    teams = " – ".join(players_of(played).names)
    place = ", ".join(names.trail(played))
    return f"{teams}: {place}" if teams else place


def secret_request(players: Players) -> str:
    return _(
        "Player {setter}, type a secret for player {guesser}.",
        setter=players.next_after(players.turn),
        guesser=players.turn,
    )


def turn(players: Players) -> str:
    """Whose turn it is. Empty if the players have no names."""
    name = players.name(players.turn)
    return name and _("Turn: {team}", team=name)


def standings(players: Players, *, for_a_child: bool = False) -> list[str]:
    """A line for each: the points of those who compete, and otherwise the wins and losses."""
    tallies = players.tallies.items()
    if players.compete:
        return [f"{players.name(n)}: {sentences.points(tally.points)}" for n, tally in tallies]
    return [sentences.tally(tally, n, for_a_child=for_a_child) for n, tally in tallies]


def totals(players: Players) -> list[str]:
    """A line for each player of a summary, with their points."""
    if players.compete:
        return standings(players)
    played = ((n, tally) for n, tally in players.tallies.items() if tally.won or tally.lost)
    return [sentences.tally_and_points(tally, player) for player, tally in played]


def outcome(players: Players) -> str:
    """Who has won. Empty if nobody has."""
    winners = players.winners
    if len(winners) > 1:
        return _("A draw: {teams}", teams=", ".join(winners))
    return _("Winner: {team}", team=winners[0]) if winners else ""
