"""Derives lengths, angles and areas by named theorems. The figure tells it the arrangement, never a value."""
