"""The words of coordinate geometry, by topic."""
