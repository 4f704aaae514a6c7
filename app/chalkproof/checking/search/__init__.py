"""Finds what meets the givens, by other means than the solver uses."""
