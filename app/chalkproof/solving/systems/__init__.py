"""Several equations in several unknowns."""
