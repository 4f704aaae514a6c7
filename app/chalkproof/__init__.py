"""Chalkproof reads, draws, solves and checks school problems. Programs use `chalkproof.api`; the rest is internal."""
