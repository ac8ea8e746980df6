"""One game: its modes and plan, dealing, a round in play, the players and their points."""
