"""The full-screen front end, and the only importer of Textual."""

# First, because it sets what Textual reads on import.
from hangman_tui.tui import terminal as terminal
