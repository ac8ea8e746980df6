"""Turns a file, or typed text, into a list. `reading.py` is the way in."""
