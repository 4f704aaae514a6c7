"""Notation: its tree, its parser and printer, and what a formula means."""
