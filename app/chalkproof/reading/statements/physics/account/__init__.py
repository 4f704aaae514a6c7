"""Accounts for every word of a statement, and for whose and when each quantity is. What is left is a doubt."""
