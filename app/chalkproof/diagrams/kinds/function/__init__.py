"""Graphs of functions and equations on one pair of axes."""
