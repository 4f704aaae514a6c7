"""Statements that ask for a chart. Their categories are any words at all, so they are read without a lexicon."""
