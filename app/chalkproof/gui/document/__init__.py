"""The open problem: its undo history, the runs that bring it up to date, and its files."""
