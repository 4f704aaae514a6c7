"""The checker's own meaning for the operators of each topic."""
