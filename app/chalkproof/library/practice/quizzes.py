"""A quiz is a seeded set of problems and a place in it. All practice is one, even of a single problem."""

import random
import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from chalkproof.export.answer_keys import without_key
from chalkproof.library.catalogue import entries
from chalkproof.library.database import Library
from chalkproof.spec.marking import Attempt
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

Mode = Literal["coach", "exam"]
MODE_NAMES: dict[Mode, Words] = {"coach": Words("Coach", "辅导模式"), "exam": Words("Exam", "考试模式")}
LONGEST_QUIZ = 100

_SELECT = "SELECT id, title, mode, seed, started_at, size, position FROM quizzes"
_NOTHING = Words("There are no problems to practise here.", "这里没有可以练习的题目。")


class Quiz(NamedTuple):
    id: int
    title: str
    mode: Mode
    seed: int
    started_at: float
    size: int
    position: int

    @property
    def is_over(self) -> bool:
        return self.position >= self.size

    @property
    def is_reported(self) -> bool:
        """One coached problem has had all its feedback already."""
        return self.size > 1 or self.mode == "exam"


class Item(NamedTuple):
    problem_id: int | None
    """None once the problem is deleted for good."""
    statement: str
    hints: int
    attempts: tuple[Attempt, ...]
    """Those made in this quiz, oldest first. The first is its result."""


class Report(NamedTuple):
    quiz: Quiz
    items: tuple[Item, ...]

    @property
    def results(self) -> list[Attempt]:
        return [item.attempts[0] for item in self.items if item.attempts]

    @property
    def outcome(self) -> Words:
        size, results = self.quiz.size, self.results
        right = sum(each.feedback.answer == "right" and each.feedback.first_wrong is None for each in results)
        words = Words(f"{right} of {size} right", f"{size} 题中答对 {right} 题")
        if not (scores := [each.score for each in results if each.score]):
            return words
        earned, out_of = map(sum, zip(*scores, strict=True))
        return Words(
            f"{words.en}; {earned} of {out_of} marks on the {len(scores)} scored",
            f"{words.zh}；计分的 {len(scores)} 题得 {earned} 分，满分 {out_of} 分",
        )


def start_quiz(
    library: Library, ids: Sequence[int], title: str, mode: Mode = "coach", size: int = LONGEST_QUIZ, seed: int = 1
) -> Quiz:
    """The same problems and seed give the same quiz, in whatever order they come."""
    pool = sorted(set(ids))
    drawn = random.Random(seed).sample(pool, min(size, len(pool), LONGEST_QUIZ))
    with library.writing() as connection:
        if not (chosen := [entry for entry in entries(library, drawn) if entry.statement]):
            raise InputError("empty_quiz", _NOTHING)
        adding = "INSERT INTO quizzes (title, mode, seed, started_at, size) VALUES (?, ?, ?, ?, ?) RETURNING id"
        [(quiz_id,)] = connection.execute(adding, (title, mode, seed, time.time(), len(chosen)))
        connection.executemany(
            "INSERT INTO quiz_items (quiz_id, position, problem_id, statement) VALUES (?, ?, ?, ?)",
            [(quiz_id, place, entry.id, without_key(entry.statement)) for place, entry in enumerate(chosen)],
        )
        return load_quiz(library, quiz_id)


def next_seed(library: Library) -> int:
    """Another one after each quiz."""
    with library.reading() as connection:
        return int(connection.execute("SELECT coalesce(max(id), 0) + 1 FROM quizzes").fetchone()[0])


def load_quiz(library: Library, quiz_id: int) -> Quiz:
    return _quizzes(library, "WHERE id = ?", quiz_id)[0]


def open_quiz(library: Library) -> Quiz | None:
    """The newest that is not over. One begun in the middle of another leads back to it."""
    return next(iter(_quizzes(library, "WHERE position < size ORDER BY id DESC LIMIT 1")), None)


def past_quizzes(library: Library) -> list[Quiz]:
    """The newest first."""
    return [quiz for quiz in _quizzes(library, "WHERE position >= size ORDER BY id DESC") if quiz.is_reported]


def advance(library: Library, quiz: Quiz) -> Quiz:
    """From where `quiz` stood. If it has moved on since, by a double click or in another window, it stays."""
    with library.writing() as connection:
        moving = "UPDATE quizzes SET position = position + 1 WHERE id = ? AND position = ? AND position < size"
        connection.execute(moving, (quiz.id, quiz.position))
        return load_quiz(library, quiz.id)


def finish(library: Library, quiz: Quiz) -> Quiz:
    with library.writing() as connection:
        connection.execute("UPDATE quizzes SET position = size WHERE id = ?", (quiz.id,))
        return load_quiz(library, quiz.id)


def item_of(library: Library, quiz_id: int, position: int) -> Item:
    place = "quiz_id = ? AND position = ?"
    with library.reading() as connection:
        finding = f"SELECT problem_id, statement, hints FROM quiz_items WHERE {place}"
        [(problem_id, statement, hints)] = connection.execute(finding, (quiz_id, position))
        listing = f"SELECT attempt FROM quiz_attempts WHERE {place} ORDER BY attempt_id"
        attempts = [Attempt.model_validate_json(text) for (text,) in connection.execute(listing, (quiz_id, position))]
    return Item(problem_id, statement, hints, tuple(attempts))


def problems_of(library: Library, quiz: Quiz) -> list[int]:
    """In its order, without any that are gone."""
    return [item.problem_id for item in report_of(library, quiz).items if item.problem_id]


def report_of(library: Library, quiz: Quiz) -> Report:
    with library.reading():
        return Report(quiz, tuple(item_of(library, quiz.id, position) for position in range(quiz.size)))


def _quizzes(library: Library, clause: str, *values: int) -> list[Quiz]:
    with library.reading() as connection:
        return [Quiz(*row) for row in connection.execute(f"{_SELECT} {clause}", values)]
