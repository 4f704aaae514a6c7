"""Marks a solution as an examiner would, by rules that need no SymPy."""
