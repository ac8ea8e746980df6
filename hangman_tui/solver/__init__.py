"""Plays hangman from a list of words: for `solve`, the coach and the evil mode."""

from hangman_tui.solver.solver import Solver

__all__ = ["Solver"]
