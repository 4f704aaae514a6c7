"""Charts of a statement's data."""
