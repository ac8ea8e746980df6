"""A class that plays in browsers: its records, and the server that is the pupils' front end."""
