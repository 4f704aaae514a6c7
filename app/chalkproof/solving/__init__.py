"""Worked solutions by school methods. Runs in the worker."""
