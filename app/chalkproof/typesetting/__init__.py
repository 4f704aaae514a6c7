"""LaTeX and prose, set by Typst and returned as glyph outlines."""
