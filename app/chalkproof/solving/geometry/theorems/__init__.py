"""Theorems. Each looks at a figure's structure and yields the equations that it gives there."""
