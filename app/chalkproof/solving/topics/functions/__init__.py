"""Functions, calculus and trigonometry: the solver's methods."""
