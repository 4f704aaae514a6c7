"""Functions, calculus and trigonometry: the checker's own meaning for them."""
