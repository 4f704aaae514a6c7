"""Sequences and series, term by term."""
