"""Points, vectors and conics on axes, placed by the same model that the solver and the checker use."""
