"""A lesson while it is hosted: the server, the seats and the pupils' page."""
