"""The problem in hand: what the pupil sees of it, and the help and attempts that are recorded against it."""

import time
from typing import NamedTuple

from chalkproof.export.answer_keys import without_key
from chalkproof.export.pupil import PupilView, printed_figures, pupil_view
from chalkproof.library.attempts import Marked, record_attempt
from chalkproof.library.catalogue import entries
from chalkproof.library.database import Library
from chalkproof.library.failures import LibraryError, missing_problem
from chalkproof.library.practice.confirming import Scoring, scoring_of
from chalkproof.library.practice.days import start_of, today
from chalkproof.library.practice.hints import hints_for
from chalkproof.library.practice.quizzes import Item, Quiz, advance, item_of, load_quiz
from chalkproof.library.practice.schedule import reschedule
from chalkproof.library.problems import load_problem
from chalkproof.spec import Picture, Work
from chalkproof.spec.marking import Attempt
from chalkproof.system.language import Language, Words

_MOVED_ON = Words(
    "This quiz has already moved on, perhaps in another window.", "测验已进入后面的题目，可能是在另一个窗口中。"
)
_NO_HINTS = Words("There are no hints in exam mode.", "考试模式不提供提示。")
_HELPED_TODAY = """
    SELECT EXISTS (SELECT 1 FROM attempts WHERE problem_id = :problem AND made_at >= :since) OR EXISTS (
        SELECT 1 FROM quiz_items WHERE problem_id = :problem AND helped_at >= iif(quiz_id = :quiz, 0, :since)
    )
"""


class Turn(NamedTuple):
    """All of it may be shown to the pupil."""

    quiz: Quiz
    item: Item
    view: PupilView | None = None
    """None if the problem has been deleted for good."""
    scoring: Scoring = "unverified"
    hints: tuple[str, ...] = ()
    """Those that were asked for."""
    hints_left: int = 0
    has_scan: bool = False
    """Its figure can be seen only on the scan."""


def turn_of(library: Library, quiz: Quiz, language: Language) -> Turn:
    with library.reading():
        item = item_of(library, quiz.id, quiz.position)
        if item.problem_id is None:
            return Turn(quiz, item)
        work, scoring = _work_of(library, item), scoring_of(library, item.problem_id)
    view, hints = pupil_view(work), hints_for(work, language) if quiz.mode == "coach" else ()
    has_scan = view.lacks_figure and bool(work.pictures and work.problem and work.problem.figures)
    return Turn(quiz, item, view, scoring, hints[: item.hints], len(hints[item.hints :]), has_scan)


def take_hint(library: Library, quiz: Quiz) -> None:
    """It is on record before it is shown, so a restart does not undo it."""
    if quiz.mode == "exam":
        raise LibraryError("no_hints", _NO_HINTS)
    _record_help(library, quiz, hints=1)


def take_scan(library: Library, quiz: Quiz) -> list[bytes]:
    """The printed figures. An answer may be written on them, so seeing them is help."""
    figures = printed_figures(_work_of(library, _in_hand(library, quiz)))
    _record_help(library, quiz, hints=0)
    return figures


def answer(
    library: Library, quiz: Quiz, marked: Marked, was_helped: bool = False, picture: Picture | None = None
) -> Attempt:
    """One transaction records the attempt, schedules the review and, in an exam, moves on.

    Feedback is help too, so only the day's first attempt at a problem can count.
    """
    with library.writing() as connection:
        if (item := _in_hand(library, quiz)).problem_id != marked.problem_id:
            raise LibraryError("quiz_moved_on", _MOVED_ON)
        asking = {"problem": marked.problem_id, "quiz": quiz.id, "since": start_of(today())}
        [(had_help,)] = connection.execute(_HELPED_TODAY, asking)
        attempt = record_attempt(library, marked, was_helped or bool(had_help), picture)
        place = (quiz.id, quiz.position)
        if not item.attempts:
            [entry] = entries(library, [marked.problem_id])
            noting = "UPDATE quiz_items SET statement = ? WHERE quiz_id = ? AND position = ?"
            connection.execute(noting, (without_key(entry.statement), *place))
        adding = "INSERT INTO quiz_attempts VALUES (?, ?, ?, ?)"
        connection.execute(adding, (attempt.id, *place, attempt.model_dump_json()))
        reschedule(library, marked.problem_id)
        if quiz.mode == "exam":
            advance(library, quiz)
    return attempt


def _work_of(library: Library, item: Item) -> Work:
    if item.problem_id is None:
        raise missing_problem()
    return load_problem(library, item.problem_id).as_saved


def _record_help(library: Library, quiz: Quiz, hints: int) -> None:
    with library.writing() as connection:
        _in_hand(library, quiz)
        noting = "UPDATE quiz_items SET hints = hints + ?, helped_at = ? WHERE quiz_id = ? AND position = ?"
        connection.execute(noting, (hints, time.time(), quiz.id, quiz.position))


def _in_hand(library: Library, quiz: Quiz) -> Item:
    if quiz.is_over or load_quiz(library, quiz.id) != quiz:
        raise LibraryError("quiz_moved_on", _MOVED_ON)
    return item_of(library, quiz.id, quiz.position)
