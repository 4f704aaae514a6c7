"""Reads statements about complex numbers, vectors, matrices, lines, conics and triangles in letters."""
