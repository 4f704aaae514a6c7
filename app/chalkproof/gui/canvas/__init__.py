"""The figure: painted from its Scene, and dragged by its handles."""
