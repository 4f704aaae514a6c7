"""Attempts at a problem. They are only ever added to, and an `Attempt` is safe to show to the pupil."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.library.database import Library
from chalkproof.library.failures import LibraryError
from chalkproof.library.files import keep_file, load_file
from chalkproof.library.problems import load_problem
from chalkproof.library.rubrics import StoredRubric, load_rubric
from chalkproof.maths.worker import Worker
from chalkproof.pipeline.marking import mark_working
from chalkproof.spec import Picture
from chalkproof.spec.marking import Attempt, Feedback, Override
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import InputError
from chalkproof.system.language import Language, Words

_RUBRIC_CHANGED = Words(
    "The rubric was changed while this was being marked. Check the working again.",
    "评分过程中评分标准被修改了，请重新检查。",
)
_NO_SUCH_MARK = Words("That is not a mark that this attempt can have.", "这次作答不能给出这个分数。")
_INSERT = """
    INSERT INTO attempts (problem_id, rubric_id, made_at, was_helped, feedback, picture)
    VALUES (?, ?, ?, ?, ?, ?) RETURNING id
"""


class Marked(NamedTuple):
    """Not yet an attempt. Marking is slow, so it is done outside the transaction that records it."""

    problem_id: int
    feedback: Feedback
    by: StoredRubric | None


def mark(
    library: Library, problem_id: int, steps: Sequence[str], language: Language, worker: Worker, cancel: Cancel
) -> Marked:
    with library.reading():
        work, stored = load_problem(library, problem_id).as_saved, load_rubric(library, problem_id)
    feedback = mark_working(work, steps, stored.rubric if stored else None, language, worker, cancel)
    return Marked(problem_id, feedback, stored if feedback.awards else None)


def record_attempt(library: Library, marked: Marked, was_helped: bool, picture: Picture | None = None) -> Attempt:
    """It joins a transaction that is open, and freezes the rubric that marked it."""
    problem_id, feedback, by = marked
    with library.writing() as connection:
        current = load_rubric(library, problem_id)
        if by and (not current or current.rubric != by.rubric):
            raise LibraryError("rubric_changed", _RUBRIC_CHANGED)
        now, file = time.time(), keep_file(library, picture.data) if picture else None
        row = (problem_id, by and by.id, now, was_helped, feedback.model_dump_json(), file)
        [(attempt_id,)] = connection.execute(_INSERT, row)
    return Attempt(id=attempt_id, made_at=now, was_helped=was_helped, feedback=feedback)


def attempts_at(library: Library, problem_id: int) -> list[Attempt]:
    """Oldest first."""
    with library.reading() as connection:
        rows = connection.execute("SELECT id FROM attempts WHERE problem_id = ? ORDER BY id", (problem_id,)).fetchall()
        return [load_attempt(library, attempt_id) for (attempt_id,) in rows]


def load_attempt(library: Library, attempt_id: int) -> Attempt:
    with library.reading() as connection:
        query = "SELECT made_at, was_helped, feedback FROM attempts WHERE id = ?"
        if not (row := connection.execute(query, (attempt_id,)).fetchone()):
            raise LibraryError(
                "no_attempt", Words("That attempt is no longer in the library.", "题库中已没有这次作答。")
            )
        query = "SELECT award, points, note, made_at FROM overrides WHERE attempt_id = ? ORDER BY id"
        changes = connection.execute(query, (attempt_id,)).fetchall()
    overrides = tuple(
        Override(award=award, points=points, note=note, made_at=at) for award, points, note, at in changes
    )
    feedback = Feedback.model_validate_json(row[2])
    return Attempt(id=attempt_id, made_at=row[0], was_helped=row[1], feedback=feedback, overrides=overrides)


def photo_of(library: Library, attempt_id: int) -> Picture | None:
    """The one that its lines were read from."""
    with library.reading() as connection:
        row = connection.execute("SELECT picture FROM attempts WHERE id = ?", (attempt_id,)).fetchone()
        return Picture(name="photo", data=load_file(library, row[0])) if row and row[0] else None


def override_award(library: Library, attempt_id: int, award: int, points: int, note: str = "") -> Attempt:
    """The program's marks, and every earlier override, are kept."""
    with library.writing() as connection:
        awards = load_attempt(library, attempt_id).feedback.awards
        if not (0 <= award < len(awards) and 0 <= points <= awards[award].out_of):
            raise InputError("no_such_mark", _NO_SUCH_MARK)
        adding = "INSERT INTO overrides (attempt_id, award, points, note, made_at) VALUES (?, ?, ?, ?, ?)"
        connection.execute(adding, (attempt_id, award, points, note.strip(), time.time()))
        return load_attempt(library, attempt_id)
