"""Checks on the answers to physics problems."""
