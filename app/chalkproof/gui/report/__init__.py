"""The answer, its steps, the verdict and the checks."""
