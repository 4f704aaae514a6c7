"""What each window has open and half typed, so that it can come back after a crash."""

from typing import NamedTuple

from chalkproof.library.database import Library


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
