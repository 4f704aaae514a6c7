"""The checks for problems in symbols: one module for each task."""
