"""Getting a problem in, and looking at its pictures."""
