"""How a paper stands: what a list of its problems shows, without loading any of them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from chalkproof.library.database import Library
from chalkproof.reading.statements.items import take_number
from chalkproof.spec import Verdict
from chalkproof.spec.excerpt import Excerpt

Standing = Literal["failed", "doubtful", "waiting"] | Verdict
# What needs a look comes first.
_URGENCY: tuple[Standing, ...] = (
    "contradicted",
    "failed",
    "doubtful",
    "unchecked",
    "partly_checked",
    "waiting",
    "verified",
)
_LISTING = """
    SELECT excerpts.id, excerpt, excerpts.problem_id, verdict, statement, json_extract(work, '$.problem.number'),
        json_extract(work, '$.setbacks[0].message'), json_extract(work, '$.problem.uncertainties[0].message'),
        json_extract(work, '$.solution.unsolved[0].reason')
    FROM excerpts
    LEFT JOIN problems ON problems.id = excerpts.problem_id
    LEFT JOIN works ON works.problem_id = excerpts.problem_id
    WHERE paper_id = ? AND position IS NOT NULL AND deleted_at IS NULL
    ORDER BY position
"""


class Entry(NamedTuple):
    """One problem of a paper."""

    id: int
    excerpt: Excerpt
    problem_id: int | None = None
    """Its id in the library, once the queue has been through it."""
    standing: Standing = "waiting"
    number: str = ""
    statement: str = ""
    trouble: str = ""
    """Why it needs a look, in prose."""

    @property
    def needs_a_look(self) -> bool:
        return self.standing not in ("waiting", "verified")


class Overview(NamedTuple):
    entries: tuple[Entry, ...] = ()
    """In the paper's order."""
    turns: tuple[int, ...] = ()
    """For each page, the quarter turns that stand it upright."""
    pages_read: int = 0
    failures: tuple[str, ...] = ()
    """Of the pages that could not be read."""
    is_split: bool = False

    @property
    def is_finished(self) -> bool:
        return self.is_split and all(entry.problem_id for entry in self.entries)


class Place(NamedTuple):
    """Where a problem of the library stands in its paper."""

    paper_id: int
    name: str
    excerpt_id: int
    problem_ids: list[int]
    position: int


def overview_of(library: Library, paper_id: int) -> Overview:
    listing = "SELECT quarter_turns, transcript NOTNULL, failure FROM paper_pages WHERE paper_id = ? ORDER BY position"
    with library.reading() as connection:
        pages = connection.execute(listing, (paper_id,)).fetchall()
        rows = connection.execute(_LISTING, (paper_id,)).fetchall()
        is_split = connection.execute("SELECT 1 FROM papers WHERE id = ? AND is_split", (paper_id,)).fetchone()
    return Overview(
        entries=tuple(_entry(*row) for row in rows),
        turns=tuple(turns for turns, _, _ in pages),
        pages_read=sum(is_read for _, is_read, _ in pages),
        failures=tuple(failure for _, _, failure in pages if failure),
        is_split=bool(is_split),
    )


def by_urgency(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: _URGENCY.index(entry.standing))


def problem_ids(library: Library, paper_id: int) -> list[int]:
    """The paper's problems in the library, in its order."""
    listing = (
        "SELECT problem_id FROM excerpts JOIN problems ON problems.id = problem_id"
        " WHERE paper_id = ? AND position IS NOT NULL AND deleted_at IS NULL ORDER BY position"
    )
    with library.reading() as connection:
        return [problem_id for (problem_id,) in connection.execute(listing, (paper_id,))]


def place_of(library: Library, problem_id: int) -> Place | None:
    finding = (
        "SELECT paper_id, name, excerpts.id FROM excerpts JOIN papers ON papers.id = paper_id WHERE problem_id = ?"
    )
    with library.reading() as connection:
        row = connection.execute(finding, (problem_id,)).fetchone()
        ids = problem_ids(library, row[0]) if row else []
    return Place(row[0], row[1], row[2], ids, ids.index(problem_id)) if problem_id in ids else None


def _entry(
    excerpt_id: int, stored: str, problem_id: int | None, verdict: Verdict, statement: str, *notes: str | None
) -> Entry:
    excerpt = Excerpt.model_validate_json(stored)
    if problem_id is None:
        number, text = take_number(excerpt.statement)
        return Entry(excerpt_id, excerpt, number=number, statement=text)
    number, setback, doubt, unsolved = (note or "" for note in notes)
    standing: Standing = verdict
    if verdict not in ("verified", "contradicted") and (setback or doubt):
        standing = "failed" if setback else "doubtful"
    trouble = "" if verdict == "verified" else (setback or doubt or unsolved).replace("\n", " ")
    return Entry(excerpt_id, excerpt, problem_id, standing, number, statement, trouble)
