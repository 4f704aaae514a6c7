"""Practice: hints, quizzes, the schedule of reviews, and what can be exported of them."""
