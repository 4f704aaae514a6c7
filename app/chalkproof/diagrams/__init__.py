"""Figures: whether to draw one, its spec, its Scene, and that Scene as SVG or PNG."""
