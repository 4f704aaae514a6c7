"""Whether two answers are the same, with no problem to check them against."""
