"""Runs of rounds: modes, dealing, scoring."""
