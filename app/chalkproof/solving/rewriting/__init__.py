"""Working out, simplifying, expanding and factorising an expression, line by line."""
