"""One zip file with every player: writing it, checking it, and merging it into a home."""
