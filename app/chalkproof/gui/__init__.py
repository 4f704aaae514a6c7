"""The window. Only this package uses Qt.

What the empty window needs imports the specs, and all that stands on them, inside functions: pydantic alone would add
a third to the time that the window takes to show.
"""
