"""From the words of a problem to its ProblemSpec."""
