"""Bodies on floors, inclines, strings, pulleys and springs, with the forces on them."""
