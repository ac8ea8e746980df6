"""A class that plays in browsers: its file, its server, its seats and its results."""
