"""Printed figures: from ink to strokes, marks and labels, and from those to facts."""
