"""Sends seeded wrong solutions through the model engine, and counts what the verdicts make of them."""
