"""The one store: every problem, its files, and what is recorded about it, in a single SQLite file."""
