"""A problem's rubric, which can be changed until it has marked an attempt."""

from typing import NamedTuple

from chalkproof.library.database import Library
from chalkproof.library.failures import LibraryError
from chalkproof.library.problems import load_problem
from chalkproof.spec.marking import Rubric, reading_key
from chalkproof.system.language import Words

_FROZEN = Words(
    "This rubric has marked an attempt, so it can no longer be changed. You can still override a mark.",
    "此评分标准已用于评分，不能再修改。你仍可以改判某一项得分。",
)
_SELECT = """
    SELECT id, rubric, EXISTS (SELECT 1 FROM attempts WHERE rubric_id = rubrics.id)
    FROM rubrics WHERE problem_id = ? AND reading = ?
"""
_UPSERT = """
    INSERT INTO rubrics (problem_id, reading, rubric) VALUES (?, ?, ?)
    ON CONFLICT (problem_id, reading) DO UPDATE SET rubric = excluded.rubric
"""


class StoredRubric(NamedTuple):
    id: int
    rubric: Rubric
    is_frozen: bool


def load_rubric(library: Library, problem_id: int) -> StoredRubric | None:
    """The one for the problem as it now reads. If its givens were changed, an earlier rubric no longer applies."""
    problem = load_problem(library, problem_id).as_saved.problem
    return _stored(library, problem_id, reading_key(problem)) if problem else None


def save_rubric(library: Library, problem_id: int, rubric: Rubric) -> None:
    with library.writing() as connection:
        if (stored := _stored(library, problem_id, rubric.reading)) and stored.is_frozen:
            raise LibraryError("rubric_frozen", _FROZEN)
        connection.execute(_UPSERT, (problem_id, rubric.reading, rubric.model_dump_json()))


def _stored(library: Library, problem_id: int, reading: str) -> StoredRubric | None:
    with library.reading() as connection:
        row = connection.execute(_SELECT, (problem_id, reading)).fetchone()
    return StoredRubric(row[0], Rubric.model_validate_json(row[1]), bool(row[2])) if row else None
