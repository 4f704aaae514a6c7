"""From a picture to text, and from text to a ProblemSpec."""
