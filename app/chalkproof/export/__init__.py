"""Worked sheets in each format, and the problem file."""
