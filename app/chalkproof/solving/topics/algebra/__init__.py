"""Methods for polynomials, their roots, and the forms that an answer can be asked in."""
