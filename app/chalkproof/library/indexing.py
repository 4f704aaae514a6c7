"""Keeps the search index in step with the problems and their tags."""

import sqlite3
from collections.abc import Iterable
from pathlib import PurePath

from chalkproof.export.answer_keys import without_key
from chalkproof.library.terms import indexed
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.spec import Work


def index_problem(connection: sqlite3.Connection, problem_id: int, work: Work, topic: str) -> None:
    labels = (*TOPIC_NAMES[topic], *(PurePath(picture.name).stem for picture in work.pictures))
    columns = (_wording(work), labels, _tags(connection, problem_id), _solution(work))
    connection.execute(
        "INSERT OR REPLACE INTO search (rowid, statement, labels, tags, solution) VALUES (?, ?, ?, ?, ?)",
        (problem_id, *map(_terms, columns)),
    )


def index_tags(connection: sqlite3.Connection, problem_id: int) -> None:
    tags = _terms(_tags(connection, problem_id))
    connection.execute("UPDATE search SET tags = ? WHERE rowid = ?", (tags, problem_id))


def _terms(texts: Iterable[str]) -> str:
    return indexed("\n".join(dict.fromkeys(texts)))


def _tags(connection: sqlite3.Connection, problem_id: int) -> list[str]:
    return [tag for (tag,) in connection.execute("SELECT tag FROM tags WHERE problem_id = ?", (problem_id,))]


def _wording(work: Work) -> list[str]:
    if not (problem := work.problem):
        return [without_key(work.statement)]
    parts = (*(question.text for question in problem.questions), *(option.text for option in problem.options))
    return [without_key(text) for text in (problem.text, *(part for part in parts if part not in problem.text))]


def _solution(work: Work) -> list[str]:
    statement = work.problem.text if work.problem else work.statement
    keyed = [statement] if without_key(statement) != statement else []
    if not (solution := work.solution):
        return keyed
    return [*keyed, *(answer.latex for answer in solution.answers), *(step.reason for step in solution.steps)]
