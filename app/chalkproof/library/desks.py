"""What each window has open and half typed, so that it can come back after a crash."""

from typing import NamedTuple

from chalkproof.library.database import Library

# The owner of working that belongs to a problem and to no window.
_DRAFTS = "drafts"


class Desk(NamedTuple):
    token: str
    """Of the window."""
    problem_id: int | None
    place: str
    """The field in which `typed` stood."""
    typed: str


def keep_desk(library: Library, owner: str, desk: Desk) -> None:
    with library.writing() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO desks VALUES (?, ?, (SELECT id FROM problems WHERE id = ?), ?, ?)",
            (desk.token, owner, desk.problem_id, desk.place, desk.typed),
        )


def clear_desk(library: Library, token: str) -> None:
    with library.writing() as connection:
        connection.execute("DELETE FROM desks WHERE token = ?", (token,))


def desks_of(library: Library, owner: str) -> list[Desk]:
    """The one that was last used first."""
    listing = "SELECT token, problem_id, place, typed FROM desks WHERE owner = ? ORDER BY rowid DESC"
    with library.reading() as connection:
        return [Desk(*row) for row in connection.execute(listing, (owner,))]


def keep_draft(library: Library, problem_id: int, place: str, typed: str) -> None:
    """Working that has not been checked. `place` tells one occasion of the problem from another."""
    token = f"{place} {problem_id}"
    if typed.strip():
        keep_desk(library, _DRAFTS, Desk(token, problem_id, place, typed))
    else:
        clear_desk(library, token)


def draft_of(library: Library, problem_id: int, place: str) -> str:
    finding = "SELECT typed FROM desks WHERE owner = ? AND problem_id = ? AND place = ?"
    with library.reading() as connection:
        return next((str(typed) for (typed,) in connection.execute(finding, (_DRAFTS, problem_id, place))), "")
