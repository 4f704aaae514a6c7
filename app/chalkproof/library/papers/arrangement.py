"""Which excerpts a paper is made of, and in what order. Every edit of its boxes, and every Undo, is one `arrange`."""

from collections.abc import Sequence

from chalkproof.library.catalogue import delete, undelete
from chalkproof.library.database import Library
from chalkproof.spec.excerpt import Excerpt


def arrange(library: Library, paper_id: int, order: Sequence[int | Excerpt]) -> list[int]:
    """Make the paper these excerpts, old ones by their ids, and give the ids of all. New ones join the queue.

    The problem of an excerpt that is left out is deleted, and returns when the excerpt does.
    """
    with library.writing() as connection:
        before = _problems_in_place(library, paper_id)
        ids = [each if isinstance(each, int) else _add(library, paper_id, each) for each in order]
        connection.execute("UPDATE excerpts SET position = NULL WHERE paper_id = ?", (paper_id,))
        placing = "UPDATE excerpts SET position = ? WHERE id = ? AND paper_id = ?"
        connection.executemany(placing, [(position, each, paper_id) for position, each in enumerate(ids)])
        after = _problems_in_place(library, paper_id)
        delete(library, sorted(before - after))
        undelete(library, sorted(after - before))
    return ids


def _add(library: Library, paper_id: int, excerpt: Excerpt) -> int:
    with library.writing() as connection:
        adding = "INSERT INTO excerpts (paper_id, excerpt) VALUES (?, ?) RETURNING id"
        [(excerpt_id,)] = connection.execute(adding, (paper_id, excerpt.model_dump_json()))
    return int(excerpt_id)


def _problems_in_place(library: Library, paper_id: int) -> set[int]:
    listing = "SELECT problem_id FROM excerpts WHERE paper_id = ? AND position IS NOT NULL AND problem_id IS NOT NULL"
    with library.reading() as connection:
        return {problem_id for (problem_id,) in connection.execute(listing, (paper_id,))}
