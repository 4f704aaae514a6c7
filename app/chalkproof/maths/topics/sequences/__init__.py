"""Sequences and series: what the givens say of them, and the patterns that dots stand for."""
