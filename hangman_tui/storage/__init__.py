"""The stored rounds: the SQLite store, the queries on it, and its export."""
