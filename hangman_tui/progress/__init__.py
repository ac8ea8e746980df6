"""What is kept about a player: rounds, statistics, settings."""
