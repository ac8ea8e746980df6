"""Languages and their word lists."""
