"""One widget a file. Widgets draw what they are given, and hold no game state."""
