"""Recomputes answers from the givens and gives the verdict. Never imports solving."""
