"""The rules of one round. No I/O, no clock, no sentences."""
