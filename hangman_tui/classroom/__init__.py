"""A class that plays in browsers: its file, its seats, its results, and the pupils' front end."""
