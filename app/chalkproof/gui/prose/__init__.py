"""Prose with typeset maths, as selectable Qt text."""
