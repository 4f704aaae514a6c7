"""An exam that is open, and what it costs to leave it."""

import time

from chalkproof.library.database import Library
from chalkproof.library.practice.quizzes import open_quiz


def is_under_exam(library: Library) -> bool:
    """Whether an exam is open in which a look at the solutions would still make a difference."""
    with library.reading() as connection:
        quiz = open_quiz(library)
        if not quiz or quiz.mode != "exam":
            return False
        finding = "SELECT 1 FROM quiz_items WHERE quiz_id = ? AND position >= ? AND helped_at IS NULL"
        return connection.execute(finding, (quiz.id, quiz.position)).fetchone() is not None


def leave_exam(library: Library) -> None:
    """The pupil goes where the solutions are, which is help with every problem that is not yet handed in."""
    with library.writing() as connection:
        if quiz := open_quiz(library):
            noting = "UPDATE quiz_items SET helped_at = ? WHERE quiz_id = ? AND position >= ?"
            connection.execute(noting, (time.time(), quiz.id, quiz.position))
