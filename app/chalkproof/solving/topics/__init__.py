"""The solver's methods for the operators of each topic."""
