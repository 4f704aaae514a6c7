"""Answers as people type them, turned into what the checks take."""
