"""The Practice page. It is the pupil's: no Work, solution or rubric is handed to any of its widgets."""
