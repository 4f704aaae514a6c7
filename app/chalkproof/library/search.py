"""Finding problems: ranked by BM25 where there is text to look for, and otherwise the newest first."""

import json
import sqlite3
from dataclasses import asdict, dataclass

from chalkproof.library.database import Library
from chalkproof.library.matching import expression_for
from chalkproof.spec import Verdict

# Scoring takes most of the time. Words with more matches than this say little, and the older matches follow by date.
RANKED_MATCHES = 5000
_SCORE = "bm25(search, 1.0, 0.4, 2.0, 0.3)"
_MATCHES = "search CROSS JOIN problems ON id = search.rowid WHERE search MATCH :expression"


@dataclass(frozen=True)
class Query:
    text: str = ""
    topic: str | None = None
    verdict: Verdict | None = None
    tag: str | None = None
    due_by: float | None = None
    """In seconds since 1970."""
    deleted: bool = False
    """Look among the deleted problems instead."""
    in_solutions: bool = False
    """Also look in the answers and the names of the methods. Never for a pupil."""


_FILTERS = {
    "topic": "topic = :topic",
    "verdict": "verdict = :verdict",
    "tag": "+id IN (SELECT problem_id FROM tags WHERE tag = :tag)",
    "due_by": "due_at <= :due_by",
}


def search(library: Library, query: Query) -> list[int]:
    """The ids of all that match, the best first."""
    values = asdict(query)
    filters = [clause for name, clause in _FILTERS.items() if values[name] is not None]
    wanted = " AND ".join(["deleted_at IS NOT NULL" if query.deleted else "deleted_at IS NULL", *filters])
    with library.reading() as connection:
        if not query.text.strip():
            return _newest_first(connection, f"problems WHERE {wanted}", values)
        if not (expression := expression_for(query.text)):
            return []
        values["expression"] = expression if query.in_solutions else f"- solution : ({expression})"
        return _best_first(connection, f"{_MATCHES} AND {wanted}", values)


def _best_first(connection: sqlite3.Connection, matches: str, values: dict[str, object]) -> list[int]:
    scoring = f"SELECT {_SCORE}, id FROM {matches} ORDER BY search.rowid DESC LIMIT {RANKED_MATCHES}"
    scored = connection.execute(scoring, values).fetchall()
    best = [problem_id for _, problem_id in sorted(scored, key=lambda row: row[0])]
    if len(scored) < RANKED_MATCHES:
        return best
    return best + _newest_first(connection, f"{matches} AND search.rowid < :last", {**values, "last": scored[-1][1]})


def _newest_first(connection: sqlite3.Connection, source: str, values: dict[str, object]) -> list[int]:
    # One row of JSON comes several times as fast as fifty thousand rows.
    [(ids,)] = connection.execute(f"SELECT json_group_array(id) FROM {source}", values)
    return sorted(json.loads(ids), reverse=True)
