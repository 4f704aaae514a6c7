"""A pupil's working, line by line: the first line that does not follow, and why."""
