"""Offline reading of print: layout by geometry, characters by a recogniser."""
