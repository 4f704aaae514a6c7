"""Plane figures, drawn as a textbook draws them."""
