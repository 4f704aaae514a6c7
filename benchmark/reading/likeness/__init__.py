"""The glyph network: the samples that it learns from, its training, and its score on fresh samples."""
