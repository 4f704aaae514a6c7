"""Circuits, laid out from their netlists."""
