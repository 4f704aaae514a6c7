"""Reads physics problems: quantities with their roles, the situation, and what is asked."""
