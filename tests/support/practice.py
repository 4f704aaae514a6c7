"""A pupil at a library, with marks given outright so that no worker is needed, and a clock that the test sets."""

import time
from datetime import datetime, timedelta

from chalkproof.library.attempts import Marked
from chalkproof.library.practice.quizzes import item_of
from chalkproof.library.practice.turns import answer
from chalkproof.library.problems import add_problem
from chalkproof.library.rubrics import load_rubric, save_rubric
from chalkproof.spec import Check
from chalkproof.spec.marking import Award, Criterion, Feedback, JudgedLine, Rubric, reading_key
from tests.support.library import read

FULL = 4


class Clock:
    def __init__(self, monkeypatch):
        self.now = datetime(2031, 3, 3, 20)
        monkeypatch.setattr(time, "time", lambda: self.now.timestamp())

    def skip(self, **span):
        self.now += timedelta(**span)


def add_scored(library, text):
    work = read(text)
    problem_id = add_problem(library, work).id
    criteria = [Criterion(kind="answer", text="The answer", points=FULL)]
    save_rubric(library, problem_id, Rubric(reading=reading_key(work.problem), criteria=criteria, is_confirmed=True))
    return problem_id


def marked(library, problem_id, points=FULL, text="x = 1"):
    by = load_rubric(library, problem_id)
    line = JudgedLine(text=text, shown=text, check=Check(name="line", outcome="passed", detail=""))
    awards = [Award(kind="answer", points=points, out_of=FULL, basis="as_in_rubric", reason="")] if by else []
    return Marked(problem_id, Feedback(lines=[line], answer="right" if points == FULL else "wrong", awards=awards), by)


def hand_in(library, quiz, points=FULL, text="x = 1"):
    return answer(library, quiz, marked(library, item_of(library, quiz.id, quiz.position).problem_id, points, text))
