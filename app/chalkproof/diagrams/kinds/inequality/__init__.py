"""The solutions of inequalities: on a number line for one letter, and as a region for two."""
