"""Whole screens. Each draws itself from the game and answers keys."""
