"""Solves problems by putting them into coordinates."""
