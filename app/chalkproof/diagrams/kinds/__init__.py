"""One package for each kind of figure."""
